// Messages to and from the server are forms: JSON in "head", and bulky data in files.

import { completed } from "./board.js";

/** @import { Board } from "./board.js" */
/** @import { Field } from "./imports.js" */
/** @typedef {{head: any, files: Record<string, ArrayBuffer>}} Message */

/**
 * The reply to a request for a map. All but the board is for files that were given.
 * @typedef {object} Opening
 * @property {Board | null} board
 * @property {string} map the file that was opened, or else that failed first
 * @property {boolean} part whether it is of a kind that maps refer to
 * @property {string[]} maps all that can be chosen
 * @property {Field[]} fields
 * @property {string[]} notes what the reader had to say
 * @property {string[]} problems one for each file that failed
 * @property {string[]} missing the names of the files that those lack
 */

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {{error: string, expired: boolean}} head */
  constructor({ error, expired }) {
    super(error);
    this.expired = expired;
  }
}

export class Unreachable extends Error {
  message = "the server does not answer: is waysight serve still running? Your drawing is safe in this browser";
}

export class Abandoned extends Error {
  message = "another map was opened before that was done";
}

/**
 * @param {string} path
 * @param {object} [head] makes the request a POST
 * @param {File[]} [files]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Message>}
 */
export async function call(path, head, files = [], signal) {
  const body = new FormData();
  body.append("head", JSON.stringify(head));
  for (const file of files) body.append("file", file);
  const lost = () => Promise.reject(signal?.reason ?? new Unreachable());
  const response = await fetch(`api/${path}`, head && { method: "POST", body, signal }).catch(lost);
  if (!response.ok) throw new Error(await response.text());

  /** @type {Message} */
  const reply = { head: {}, files: {} };
  for (const [name, value] of await response.formData().catch(lost)) {
    if (typeof value === "string") reply.head = JSON.parse(value);
    else reply.files[name] = await value.arrayBuffer();
  }
  if (reply.head.error) throw new Refusal(reply.head);
  return reply;
}

/**
 * @param {Parameters<typeof call>} request
 * @returns {Promise<Opening>}
 */
export async function callForMap(...request) {
  const { head, files } = await call(...request);
  const board = head.board && completed({ ...head.board, settings: { ...head.settings }, cells: new Uint8Array(files.cells), walls: new Uint8Array(files.walls) });
  return { notes: [], problems: [], missing: [], ...head, board };
}

/** @param {string} name */
export const builtIn = async (name) => /** @type {Board} */ ((await callForMap(`maps/${name}`)).board);
