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
/** @typedef {Order & {reply: Opening, unmoved: Partial<Marks>}} Source An order, what came of it, and the marks that nobody placed. */

const MOST_PROBLEMS = 4;

/** @param {Given} file */
const nameOf = ({ path }) => path.slice(path.lastIndexOf("/") + 1);

/** @type {(files: Given[], others: Given[]) => Given[]} */
const without = (files, others) => files.filter((file) => !others.some(({ path }) => path === file.path));

/** Opens the files that are given, and opens them again with other options. Options never outlast their files. */
export class Importer {
  #state;
  #open;
  /** @type {WeakMap<Board, Source>} */
  #sources = new WeakMap();
  /** @type {Source | undefined} The board's own, or one that has failed since it was opened. */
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
    acceptFiles((read) => this.#import(async () => this.#take(await read())));
    followImportForm((map, options) => this.#import(() => this.#send({ files: this.#shown?.files ?? [], map, options })));
    state.opened.on(() => (this.#last = this.#sources.get(state.board)));
    for (const signal of [state.opened, state.edited]) signal.on(() => this.#show(this.#sources.get(state.board)));
  }

  /** @param {Source | undefined} source */
  #show(source) {
    if (source !== this.#shown) showImportForm(source);
    this.#shown = source;
  }

  /**
   * Files that the last order lacked complete it, unless they come with a map of their own.
   * @param {Given[]} files
   */
  async #take(files) {
    const [last, own] = [this.#last, this.#send({ files, map: "", options: {} })];
    const lacked = files.filter((file) => last?.reply.missing.includes(nameOf(file)));
    if (!last || lacked.length === 0) return own;
    const { reply } = await own.catch(() => ({ reply: undefined }));
    if (reply && !reply.part && (reply.board || reply.missing.length > 0) && !lacked.some(({ path }) => path === reply.map)) return own;
    return this.#send({ ...last, files: [...without(last.files, files), ...files] });
  }

  /**
   * Sends an order, and again with any of the last one's files that it lacks. It never
   * takes a part of a map that opened: so many are called map.pgm.
   * @param {Order} order
   * @returns {Promise<Source>}
   */
  async #send({ files, map, options }) {
    const reply = await callForMap("open", { paths: files.map(({ path }) => path), map, options }, files.map(({ data }, i) => new File([data], String(i))));
    const last = this.#last;
    const spare = last?.files.filter(({ path }) => !last.reply.board || last.reply.maps.includes(path)) ?? [];
    const earlier = without(spare, files).filter((file) => reply.missing.includes(nameOf(file)));
    if (earlier.length === 0) return { files, map, options, reply, unmoved: { ...reply.board?.marks } };
    const source = await this.#send({ files: [...files, ...earlier], map, options });
    source.reply.notes.push(`read with ${earlier.map(({ path }) => path).join(", ")}, as given before`);
    return source;
  }

  /** @param {() => Promise<Source>} read */
  async #import(read) {
    /** @type {Source | undefined} */
    let source;
    const isLatest = await this.#open(async () => {
      source = await read();
      const [{ board, map }, shown, before] = [source.reply, this.#shown, this.#sources.get(this.#state.board)];
      if (shown?.files === source.files) source.reply.maps = shown.reply.maps;
      if (board && before?.files === source.files && before.reply.map === map) carryOver(this.#state.board, before, board, source);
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
 * Gives a file that is read anew the settings and marks that it had. What was never
 * moved stays only if the ground is the same, and open there.
 * @param {Board} from
 * @param {Source} before
 * @param {Board} to
 * @param {Source} source
 */
function carryOver(from, before, to, source) {
  const sameGround = from.width === to.width && from.height === to.height && to.floors.length === from.floors.length && String(before.options.level) === String(source.options.level);
  const { start, goals, areas } = from.marks;
  const [movedStart, movedGoals] = [String(start) !== String(before.unmoved.start), String(goals) !== String(before.unmoved.goals)];
  const stay = (/** @type {Cell[]} */ cells, /** @type {boolean} */ moved) => cells.every((cell) => holds(to, cell) && (moved || (sameGround && !terrainAt(to, cell)?.blocked)));
  const [startStays, goalsStay] = [stay([start], movedStart), stay(goals, movedGoals) && (goals.length > 0 || sameGround)];
  to.marks = { start: startStays ? start : to.marks.start, goals: goalsStay ? goals : to.marks.goals, areas: sameGround ? areas : [] };
  source.unmoved = { start: startStays && movedStart ? undefined : to.marks.start, goals: goalsStay && movedGoals ? undefined : to.marks.goals };
  to.settings = from.settings;
  if (sameGround) to.overlay = { ...from.overlay };
}
