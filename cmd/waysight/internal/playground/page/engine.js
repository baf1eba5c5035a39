import { call, Refusal } from "./server.js";

/** @import { Board, Cell } from "./board.js" */
/** @import { State } from "./state.js" */

/** @typedef {{request: {op: string, size?: string, from?: Cell}, trace: boolean}} Query The request is a line of waysight batch. */

/**
 * @typedef {object} Answer
 * @property {Query} query
 * @property {string} summary
 * @property {string} command
 * @property {number} microseconds
 * @property {{status: string, cost: number | null, cells: Cell[], expanded: number, waypoints?: Cell[]}} [path]
 * @property {number[]} [jumps] the steps of the path that are jumps
 * @property {Uint32Array} [expansions] the indexes of the cells that were expanded, in order
 * @property {number} cells how many are in a field or a view
 * @property {number} highest a field's highest cost
 * @property {Float32Array} [costs] negative where there is none
 * @property {Uint8Array} [next] each cell's next step, as 3×(dy+1) + dx+1
 * @property {Uint8Array} [seen]
 */

/** Keeps the server's copy of the board up to date, and asks about it. */
export class Engine {
  #state;
  /** @type {{id: string, board: Board} | null} */
  #session = null;
  #unsent = { cells: new Set(), walls: new Set() };
  /** @type {Promise<unknown>} Calls take turns, so that edits arrive in order. */
  #queue = Promise.resolve();

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    state.changed.on(({ plane, index }) => this.#unsent[plane].add(index));
    state.opened.on(() => (this.#session = null));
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
      while (this.#session?.board !== this.#state.board) this.#session = await this.#upload();
      return await call(`sessions/${this.#session.id}/${action}`, { ...query, ...this.#takeEdits() });
    } catch (error) {
      // The edits may not have arrived, so the next call starts afresh.
      if (!(error instanceof Refusal) || error.expired) this.#session = null;
      throw error;
    }
  }

  async #upload() {
    const board = this.#state.board;
    const { cells, walls, ...head } = board;
    this.#unsent = { cells: new Set(), walls: new Set() };
    const reply = await call("sessions", head, [new File([cells], "cells"), new File([walls], "walls")]);
    return { id: String(reply.head.id), board };
  }

  #takeEdits() {
    const board = this.#state.board;
    const take = (/** @type {"cells" | "walls"} */ plane) => {
      const edits = Array.from(this.#unsent[plane], (index) => [index, board[plane][index]]);
      this.#unsent[plane].clear();
      return edits;
    };
    return { cells: take("cells"), walls: take("walls"), marks: board.marks };
  }
}
