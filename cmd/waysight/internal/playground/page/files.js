// The header's menus: getting a board in, and files out.

import { byId, make, onClick } from "./dom.js";
import { messageOf, notify } from "./report.js";
import { fetchBoard } from "./server.js";
import { currentQuery, writeSettings } from "./settings.js";

/** @import { Engine } from "./engine.js" */
/** @import { History } from "./history.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */
/** @typedef {{examples: string[], served: {name: string, fingerprint: string} | null}} Catalogue */
/** @typedef {(request: Parameters<typeof fetchBoard>, settings?: Settings) => Promise<void>} Open */

const MOST_MEBIBYTES = 64;

/** In Less, a jump over a wall counts as one more move for each of its layers. */
const LESS_RULES = { op: "path", algo: "auto", moves: "4", jump_cost: "1", turn_cost: "", size: "", smooth: false };

/**
 * @param {History} history
 * @returns {Open} A function that opens a board, unless another is asked for meanwhile.
 */
export function opener(history) {
  let latest = 0;
  return async (request, settings = {}) => {
    const turn = ++latest;
    closeMenus();
    try {
      const board = await fetchBoard(...request);
      if (turn !== latest) return;
      history.open(board);
      writeSettings(settings);
      notify(board.notes.join("\n"));
    } catch (error) {
      const message = messageOf(error);
      if (turn === latest) notify(message.includes(" --") ? `${message}\nFlags go under Open, in Import options.` : message);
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
      const width = parseFloat(getComputedStyle(menu).width);
      Object.assign(menu.style, { top: `${button.bottom + 6}px`, left: `${Math.max(8, button.right - width)}px` });
    });
  }
}

/**
 * @param {Open} open
 * @param {Catalogue} catalogue
 */
export function offerBuiltIns(open, { examples, served }) {
  const choices = [
    ...(served ? [["served", served.name, "as served"]] : []),
    ...examples.map((file) => [file, file.replace(/\.\w+$/, ""), ""]),
    ["caves", "caves", "1024×1024"],
  ];
  byId("examples-menu", HTMLElement).append(...choices.map(([value, name, remark]) =>
    make("button", { type: "button", value, onclick: () => open([`maps/${value}`]) }, name, make("small", {}, remark))));
  onClick("less", () => open(["maps/less"], LESS_RULES));
  const size = byId("new-menu", HTMLFormElement);
  size.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = new FormData(size);
    open([`maps/blank?width=${form.get("width")}&height=${form.get("height")}`]);
  });
}

/** @param {Open} open */
export function acceptFiles(open) {
  const [chooser, options] = [byId("files", HTMLInputElement), byId("import-options", HTMLInputElement)];
  /** @type {File[]} Kept, so that they can be tried with other options. */
  let given = [];
  const openGiven = async (files = given) => {
    if (files.length === 0) return;
    given = files;
    const problem = await whyUnreadable(files);
    if (problem) notify(problem);
    else await open(["open", { options: options.value }, files]);
  };
  onClick("choose", () => chooser.click());
  chooser.addEventListener("change", () => {
    openGiven([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  options.addEventListener("keydown", ({ key }) => key === "Enter" && openGiven());
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => document.body.classList.toggle("dropping", relatedTarget !== null));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    openGiven([...(event.dataTransfer?.files ?? [])]);
  });
}

/** @param {File[]} files */
async function whyUnreadable(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEBIBYTES * 2 ** 20) {
    return `The playground takes at most ${MOST_MEBIBYTES} MiB at once.`;
  }
  for (const file of files) {
    const readable = await file.slice(0, 1).arrayBuffer().catch(() => null);
    if (!readable) return `${file.name} cannot be read. If it is a folder, drop the files in it; if it has changed, drop it again.`;
  }
  return "";
}

/**
 * @param {State} state
 * @param {Engine} engine
 */
export function offerDownloads(state, engine) {
  for (const button of byId("download-menu", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", async () => {
      closeMenus();
      try {
        const download = `${state.board.name}.${button.value}`;
        const href = URL.createObjectURL(new Blob([await engine.download(button.value, currentQuery(state))]));
        make("a", { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      } catch (error) {
        notify(messageOf(error));
      }
    });
  }
}
