// Messages to and from the server are forms: JSON in "head", and bulky data in files.

/** @import { Board } from "./board.js" */
/** @typedef {{head: any, files: Record<string, ArrayBuffer>}} Message */

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {{error: string, expired: boolean}} head */
  constructor({ error, expired }) {
    super(error);
    this.expired = expired;
  }
}

/**
 * @param {string} path
 * @param {object} [head] makes the request a POST
 * @param {File[]} [files]
 * @returns {Promise<Message>}
 */
export async function call(path, head, files = []) {
  const body = new FormData();
  body.append("head", JSON.stringify(head));
  for (const file of files) body.append("file", file);
  const response = await fetch(`api/${path}`, head && { method: "POST", body }).catch(() => {
    throw new Error("the server does not answer: is waysight serve still running? Your drawing is safe in this tab");
  });
  if (!response.ok) throw new Error(await response.text());

  /** @type {Message} */
  const reply = { head: {}, files: {} };
  for (const [name, value] of await response.formData()) {
    if (typeof value === "string") reply.head = JSON.parse(value);
    else reply.files[name] = await value.arrayBuffer();
  }
  if (reply.head.error) throw new Refusal(reply.head);
  return reply;
}

/**
 * Calls for a board.
 * @param {Parameters<typeof call>} request
 * @returns {Promise<Board>}
 */
export async function fetchBoard(...request) {
  const { head, files } = await call(...request);
  return { ...head, cells: new Uint8Array(files.cells), walls: new Uint8Array(files.walls) };
}
