import { holds, terrainAt } from "./board.js";
import { acceptFiles } from "./given.js";
import { followImportForm, showImportForm } from "./imports.js";
import { notify } from "./notices.js";
import { callForMap } from "./server.js";

/** @import { Board, Cell, Marks } from "./board.js" */
/** @import { Given } from "./given.js" */
/** @import { Options } from "./imports.js" */
/** @import { Open } from "./menus.js" */
/** @import { Opening } from "./server.js" */
/** @import { State } from "./state.js" */
/** @typedef {{files: Given[], map: string, options: Options}} Order With no map, the server finds it. */
/** @typedef {Order & {reply: Opening, marks?: Marks}} Source An order, what came of it, and the marks that its board came with. */

const MOST_PROBLEMS = 4;

/** @param {Given} file */
const nameOf = ({ path }) => path.slice(path.lastIndexOf("/") + 1);

/** Opens the files that are given, and opens them again with other options. Options never outlast their files. */
export class Importer {
  #state;
  #open;
  /** @type {WeakMap<Board, Source>} */
  #sources = new WeakMap();
  /** @type {Source | undefined} The last that was tried. */
  #last;
  /** @type {Source | undefined} The one whose form shows: the board's own, or one that has just failed. */
  #shown;

  /**
   * @param {State} state
   * @param {Open} open
   */
  constructor(state, open) {
    this.#state = state;
    this.#open = open;
    acceptFiles((read) => this.#import(async () => this.#orderFor(await read())));
    followImportForm((map, options) => this.#import(async () => ({ files: this.#shown?.files ?? [], map, options })));
    for (const signal of [state.opened, state.edited]) signal.on(() => this.#show(this.#sources.get(state.board)));
  }

  /** @param {Source | undefined} source */
  #show(source) {
    if (source !== this.#shown) showImportForm(source);
    this.#shown = source;
  }

  /**
   * Files that the last order lacked complete it. Any others are a new one.
   * @param {Given[]} files
   * @returns {Order}
   */
  #orderFor(files) {
    const last = this.#last;
    if (!last || !files.some((file) => last.reply.missing.includes(nameOf(file)))) return { files, map: "", options: {} };
    return { ...last, files: [...last.files.filter((old) => !files.some(({ path }) => path === old.path)), ...files] };
  }

  /**
   * Sends an order, and again with any of the last one's files that it lacks.
   * @param {Order} order
   * @returns {Promise<Source>}
   */
  async #send(order) {
    const { files, map, options } = order;
    const reply = await callForMap("open", { paths: files.map(({ path }) => path), map, options }, files.map(({ data }, i) => new File([data], String(i))));
    const earlier = this.#last?.files.filter((file) => reply.missing.includes(nameOf(file)) && !files.some(({ path }) => path === file.path)) ?? [];
    if (earlier.length === 0) return { ...order, reply, marks: reply.board?.marks };
    const source = await this.#send({ ...order, files: [...files, ...earlier] });
    source.reply.notes.push(`read with ${earlier.map(({ path }) => path).join(", ")}, as given before`);
    return source;
  }

  /** @param {() => Promise<Order>} prepare */
  async #import(prepare) {
    /** @type {Source | undefined} */
    let source;
    const isLatest = await this.#open(async () => {
      source = await this.#send(await prepare());
      const [{ board, map }, before] = [source.reply, this.#sources.get(this.#state.board)];
      const shown = this.#shown;
      if (shown?.files === source.files) source.reply.maps = shown.reply.maps;
      if (board && before?.files === source.files && before.reply.map === map) carryOver(this.#state.board, before.marks, board);
      if (board) this.#sources.set(board, source);
      return board;
    });
    if (!isLatest || !source) return;
    this.#show((this.#last = source));
    const { problems } = source.reply;
    const more = problems.length - MOST_PROBLEMS;
    notify([...problems.slice(0, MOST_PROBLEMS), ...(more > 0 ? [`And ${more} more could not be read.`] : [])].join("\n\n"));
  }
}

/**
 * Gives a file that is read anew the settings and marks that it had. A mark that was
 * never moved stays only if the new board is of the same size, and open there.
 * @param {Board} from
 * @param {Marks | undefined} unmoved
 * @param {Board} to
 */
function carryOver(from, unmoved, to) {
  const sameSize = from.width === to.width && from.height === to.height;
  const stay = (/** @type {Cell[]} */ cells, /** @type {unknown} */ given) =>
    cells.every((cell) => holds(to, cell) && (String(cells) !== String(given) || (sameSize && !terrainAt(to, cell)?.blocked)));
  const { start, goals, areas } = from.marks;
  to.marks = {
    start: stay([start], unmoved?.start) ? start : to.marks.start,
    goals: stay(goals, unmoved?.goals) ? goals : to.marks.goals,
    areas: areas.filter(([x, y]) => holds(to, [x, y])),
  };
  to.settings = from.settings;
  if (sameSize && to.floors.length === 0) to.overlay = { ...from.overlay };
}
