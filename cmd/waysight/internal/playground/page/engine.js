import { Abandoned, call, Refusal } from "./server.js";

/** @import { Board, Cell, Link } from "./board.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Query
 * @property {{op: string, size?: string, within?: string, to?: any}} request a line of waysight batch
 * @property {Record<string, string>} labels the words that messages should use for its keys
 * @property {boolean} trace whether to list a search's expansions
 * @property {number} agents
 * @property {boolean} [advance] whether those take a step
 * @property {string} [problem] why it is no use asking
 */

/** @typedef {{number: number, at: Cell, goal: Cell}} Agent */

/**
 * @typedef {object} Answer
 * @property {Query} query
 * @property {string} summary
 * @property {string} command
 * @property {number} microseconds
 * @property {{status: string, cost: number | null, cells: Cell[], expanded: number, waypoints?: Cell[], length?: number, exact?: boolean, link_steps?: number[]}} [path]
 * @property {number[]} [jumps] the steps of the path that are jumps
 * @property {Uint32Array} [expansions] the indexes of the cells that were expanded, in order
 * @property {number} cells how many are in a field or a view
 * @property {number} highest a field's highest cost
 * @property {Float32Array} [costs] negative where there is none
 * @property {Uint8Array} [next] each cell's next step, as 3×(dy+1) + dx+1
 * @property {Uint8Array} [seen]
 * @property {{cells: Cell[], hit: [Cell, Cell] | null}} [shot] it hits the edge between two cells, or a cell given twice
 * @property {Agent[]} [agents]
 * @property {{before: Agent[], began: number, duration: number}} [step] their last, which is shown as it happens
 * @property {number} ticks
 * @property {number} arrivals
 */

/** Keeps the server's copy of the board up to date, and asks about it. */
export class Engine {
  #state;
  /** @type {{id: string, board: Board | null, links: Link[] | null}} The server has this board, with these links. */
  #session = { id: "", board: null, links: null };
  /** The indexes of what has changed, until the server is known to have it. */
  #unsent = { cells: new Set(), walls: new Set() };
  /** @type {Promise<unknown>} Calls take turns, and are numbered in case one that was given up arrives late. */
  #queue = Promise.resolve();
  #calls = 0;
  #answering = new AbortController();

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    state.changed.on(({ plane, index }) => plane !== "overlay" && this.#unsent[plane].add(index));
    state.opened.on(() => (this.#session.board = null));
  }

  /**
   * @param {Query} query
   * @returns {Promise<Answer>}
   */
  async answer(query) {
    this.#answering = new AbortController();
    const { head, files } = await this.#inTurn("answer", query, this.#answering.signal);
    return {
      ...head,
      query,
      expansions: files.expansions && new Uint32Array(files.expansions),
      costs: files.costs && new Float32Array(files.costs),
      next: files.next && new Uint8Array(files.next),
      seen: files.seen && new Uint8Array(files.seen),
    };
  }

  /** Makes the answer that is awaited fail as Abandoned, and frees the server of it. */
  abandon() {
    this.#answering.abort(new Abandoned());
  }

  /**
   * @param {string} kind "json", "png" or "svg"
   * @param {Query} query
   */
  async download(kind, query) {
    this.abandon();
    return (await this.#inTurn(`download/${kind}`, query)).files.file;
  }

  /**
   * @param {string} action
   * @param {Query} query
   * @param {AbortSignal} [signal]
   */
  #inTurn(action, query, signal) {
    const { board } = this.#state;
    const send = async () => {
      if (board === this.#state.board && board !== this.#session.board) await this.#upload();
      if (board !== this.#state.board) throw new Abandoned();
      return this.#send(`sessions/${this.#session.id}/${action}`, query, signal);
    };
    const reply = this.#queue.then(send).catch((error) => (error.expired ? send() : Promise.reject(error)));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  async #upload() {
    const { board } = this.#state;
    const { cells, walls, ...rest } = board;
    this.#unsent = { cells: new Set(), walls: new Set() };
    const reply = await call("sessions", { board: rest, replaces: this.#session.id }, [new File([cells], "cells"), new File([walls], "walls")]);
    this.#session = { id: String(reply.head.id), board: board === this.#state.board ? board : null, links: rest.links };
  }

  /**
   * @param {string} path
   * @param {Query} query
   * @param {AbortSignal} [signal]
   */
  async #send(path, query, signal) {
    const [{ board }, session, sent] = [this.#state, this.#session, this.#unsent];
    const edits = (/** @type {"cells" | "walls"} */ plane) => Array.from(sent[plane], (index) => [index, board[plane][index]]);
    const links = board.links === session.links ? null : (session.links = board.links);
    this.#unsent = { cells: new Set(), walls: new Set() };
    try {
      return await call(path, { ...query, number: ++this.#calls, cells: edits("cells"), walls: edits("walls"), links, marks: board.marks }, [], signal);
    } catch (error) {
      if (error instanceof Refusal && error.expired) session.board = null;
      if (links) session.links = null;
      for (const index of sent.cells) this.#unsent.cells.add(index);
      for (const index of sent.walls) this.#unsent.walls.add(index);
      throw error;
    }
  }
}
