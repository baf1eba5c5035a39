// Messages about what failed, beside the map.

import { byId, onClick } from "./dom.js";
import { Unreachable } from "./server.js";

const notice = byId("notice", HTMLElement);

/**
 * Shows a message until the board is next changed, or with none takes the last one away.
 * @param {string} text
 */
export function notify(text) {
  byId("notice-text", HTMLElement).textContent = text;
  notice.hidden = text === "";
  if (text) notice.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.…?]$/.test(text) ? "" : ".");

/** @param {unknown} error */
export const complain = (error) => notify(sentence(messageOf(error)));

/** Takes away a complaint that the server does not answer. */
export function noteContact() {
  if (byId("notice-text", HTMLElement).textContent === sentence(new Unreachable().message)) notify("");
}

onClick("dismiss", () => notify(""));
