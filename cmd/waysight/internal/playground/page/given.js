// Collects the files that are chosen or dropped, alone or in folders.

import { byId, onClick } from "./dom.js";

/** @typedef {{path: string, data: Blob}} Given The path begins at what was dropped. */

const MOST_MEBIBYTES = 64;
const MOST_FILES = 1000;

/** @param {(read: () => Promise<Given[]>) => void} take */
export function acceptFiles(take) {
  for (const kind of ["files", "folder"]) {
    const chooser = byId(kind, HTMLInputElement);
    onClick(`choose-${kind}`, () => chooser.click());
    chooser.addEventListener("change", () => {
      const files = [...(chooser.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, data: file }));
      chooser.value = "";
      take(() => copies(files.filter(({ path }) => !path.includes("/."))));
    });
  }
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => document.body.classList.toggle("dropping", relatedTarget !== null));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() })); // which only the event may ask
    if (dropped.length === 0) return;
    take(async () => {
      /** @type {Given[]} */
      const files = [];
      for (const { entry, file } of dropped) {
        if (entry?.isDirectory) await gather(entry, files);
        else if (file) files.push({ path: file.name, data: file });
      }
      return copies(files);
    });
  });
}

/**
 * Adds all in a folder that is not hidden, until that is too much.
 * @param {FileSystemEntry} entry
 * @param {Given[]} files
 */
async function gather(entry, files) {
  if (entry.isFile) {
    files.push({ path: entry.fullPath.slice(1), data: await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)) });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0 || files.length > MOST_FILES) return;
    for (const child of some.filter(({ name }) => !name.startsWith("."))) await gather(child, files);
  }
}

/**
 * A file that changes on disk can no longer be read, so what it holds now is kept.
 * @param {Given[]} files
 */
async function copies(files) {
  if (files.length > MOST_FILES || files.reduce((sum, { data }) => sum + data.size, 0) > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`the playground takes at most ${MOST_FILES} files, of ${MOST_MEBIBYTES} MiB in all: give only the map and what it refers to`);
  }
  return Promise.all(files.map(async ({ path, data }) => {
    const bytes = await data.arrayBuffer().catch(() => Promise.reject(new Error(`the file ${path} cannot be read`)));
    return { path, data: new Blob([bytes]) };
  }));
}
