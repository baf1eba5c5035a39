// The header's menus: getting a board in, and files out.

import { byId, make, onClick } from "./dom.js";
import { EXAMPLES, LESS, loadExample } from "./examples.js";
import { complain, notify } from "./notices.js";
import { currentQuery } from "./query.js";
import { builtIn } from "./server.js";

/** @import { Board } from "./board.js" */
/** @import { Engine } from "./engine.js" */
/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */
/** @import { Shelf } from "./storage.js" */

/**
 * Opens the board that is loaded, if there is one, unless another is asked for meanwhile. It reports whether none was.
 * @typedef {(load: () => Promise<Board | null>) => Promise<boolean>} Open
 */

/**
 * @param {History} history
 * @returns {Open}
 */
export function opener(history) {
  let latest = 0;
  return async (load) => {
    const turn = ++latest;
    closeMenus();
    notify("");
    try {
      const board = await load();
      if (board && turn === latest) history.open(board);
      return turn === latest;
    } catch (error) {
      if (turn === latest) complain(error);
      return false;
    }
  };
}

const menus = () => [...document.querySelectorAll(".menu")].filter((menu) => menu instanceof HTMLElement);

function closeMenus() {
  for (const menu of menus()) menu.togglePopover(false);
}

/** Makes each menu open below its button. */
export function placeMenus() {
  for (const menu of menus()) {
    menu.addEventListener("beforetoggle", () => {
      const button = document.querySelector(`[popovertarget="${menu.id}"]`)?.getBoundingClientRect();
      if (!button) return;
      const [top, width] = [button.bottom + 6, parseFloat(getComputedStyle(menu).width)];
      Object.assign(menu.style, { top: `${top}px`, left: `${Math.max(8, button.right - width)}px`, maxHeight: `${innerHeight - top - 8}px` });
    });
  }
}

/** @type {(name: string, remark: string, onclick: () => unknown) => HTMLElement} */
const item = (name, remark, onclick) => make("button", { type: "button", value: name, onclick }, make("span", {}, name), make("small", {}, remark));

/**
 * @param {Open} open
 * @param {string | undefined} served the name of the map that the server was started with
 */
export function offerBuiltIns(open, served) {
  const examples = byId("examples-menu", HTMLElement);
  if (served !== undefined) examples.append(item(served, "as served", () => open(() => builtIn("served"))));
  examples.append(...EXAMPLES.map((example) => item(example.name, example.remark, () => open(() => loadExample(example)))));
  onClick("less", () => open(() => loadExample(LESS)));
  const blank = byId("new-menu", HTMLFormElement);
  blank.addEventListener("submit", (event) => {
    event.preventDefault();
    open(() => builtIn(`blank?${new URLSearchParams([...new FormData(blank)].map(([name, value]) => [name, String(value)]))}`));
  });
}

/**
 * @param {Open} open
 * @param {Shelf} shelf
 */
export function offerRecent(open, shelf) {
  const when = (/** @type {number} */ time) => new Date(time).toLocaleString("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  byId("open-menu", HTMLElement).addEventListener("beforetoggle", async ({ newState }) => {
    if (newState !== "open") return;
    byId("recent", HTMLElement).replaceChildren();
    const drawings = await shelf.recent();
    byId("recent-title", HTMLElement).hidden = drawings.length === 0;
    byId("recent", HTMLElement).replaceChildren(...drawings.map(({ key, name, saved }) => item(name, when(saved), () => open(() => shelf.load(key)))));
  });
}

/**
 * @param {State} state
 * @param {Engine} engine
 */
export function offerDownloads(state, engine) {
  for (const button of byId("download-menu", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", async () => {
      closeMenus();
      notify("");
      try {
        const download = `${state.board.name}.${button.value}`;
        const href = URL.createObjectURL(new Blob([await engine.download(button.value, currentQuery(state))]));
        make("a", { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      } catch (error) {
        complain(error);
      }
    });
  }
}
