import { call, Refusal } from "./server.js";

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

/** @typedef {{at: Cell, goal: Cell}} Agent */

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
  /** @type {{id: string, board: Board | null, links: Link[]}} The server has this board, with these links. */
  #session = { id: "", board: null, links: [] };
  #unsent = { cells: new Set(), walls: new Set() };
  /** @type {Promise<unknown>} Calls take turns, so that edits arrive in order. */
  #queue = Promise.resolve();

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
    const { head, files } = await this.#inTurn("answer", query);
    return {
      ...head,
      query,
      expansions: files.expansions && new Uint32Array(files.expansions),
      costs: files.costs && new Float32Array(files.costs),
      next: files.next && new Uint8Array(files.next),
      seen: files.seen && new Uint8Array(files.seen),
    };
  }

  /**
   * @param {string} kind "json", "png" or "svg"
   * @param {Query} query
   */
  async download(kind, query) {
    return (await this.#inTurn(`download/${kind}`, query)).files.file;
  }

  /**
   * @param {string} action
   * @param {Query} query
   */
  #inTurn(action, query) {
    const send = () => this.#send(action, query);
    const reply = this.#queue.then(send).catch((error) => (error.expired ? send() : Promise.reject(error)));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /**
   * @param {string} action
   * @param {Query} query
   */
  async #send(action, query) {
    try {
      while (this.#session.board !== this.#state.board) this.#session = await this.#upload();
      return await call(`sessions/${this.#session.id}/${action}`, { ...query, ...this.#takeEdits() });
    } catch (error) {
      // The edits may not have arrived, so the next call starts afresh.
      if (!(error instanceof Refusal) || error.expired) this.#session.board = null;
      throw error;
    }
  }

  async #upload() {
    const board = this.#state.board;
    const { cells, walls, ...rest } = board;
    this.#unsent = { cells: new Set(), walls: new Set() };
    const reply = await call("sessions", { board: rest, replaces: this.#session.id }, [new File([cells], "cells"), new File([walls], "walls")]);
    return { id: String(reply.head.id), board, links: rest.links };
  }

  #takeEdits() {
    const board = this.#state.board;
    const take = (/** @type {"cells" | "walls"} */ plane) => {
      const edits = Array.from(this.#unsent[plane], (index) => [index, board[plane][index]]);
      this.#unsent[plane].clear();
      return edits;
    };
    const links = board.links === this.#session.links ? null : (this.#session.links = board.links);
    return { cells: take("cells"), walls: take("walls"), links, marks: board.marks };
  }
}
