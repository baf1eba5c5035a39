// Boards are kept in IndexedDB. Each that was drawn on has a record of its own, and
// a small one beside it for the list of recent drawings. Any other goes in its tab's
// one record. The key of the tab's latest is in sessionStorage, and a tab holds a
// lock on each key that it writes to.

import { completed } from "./board.js";
import { byId } from "./dom.js";
import { messageOf, notify } from "./notices.js";

/** @import { Board } from "./board.js" */
/** @import { State } from "./state.js" */
/** @typedef {{key: string, name: string, saved: number}} Listing */

const STORE = "drawings";
const LISTED = "listed:";
/** Of drawings, and again of tabs' boards. */
const MOST = 20;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(record: any) => Board} The first release kept the settings beside the board. */
const boardOf = (record) => completed({ settings: { ...record.settings, line: record.settings?.smooth ? "smooth" : "" }, drawn: true, ...record.board });

export class Shelf {
  #database;
  #tabKey = newKey();
  /** @type {WeakMap<Board, string>} */
  #keys = new WeakMap();
  /** @type {Set<string>} */
  #held = new Set();

  static async open() {
    const opening = indexedDB.open("waysight");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE).createIndex("time", "time");
    return new Shelf(await resultOf(opening));
  }

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  #store() {
    return this.#database.transaction(STORE, "readwrite").objectStore(STORE);
  }

  /**
   * Holds a key until the page is closed. A browser has no locks for a page that is neither local nor secure.
   * @param {string} key
   */
  #hold(key) {
    if (!this.#held.has(key)) navigator.locks?.request(key, () => new Promise(() => {}));
    this.#held.add(key);
  }

  /** @returns {Promise<string[] | undefined>} The keys of all open tabs, if that can be told. */
  async #inUse() {
    return (await navigator.locks?.query())?.held?.map(({ name }) => String(name));
  }

  /**
   * Returns the board that this tab had last, and the fingerprint of the map that was served then.
   * @returns {Promise<{board: Board, served?: string} | undefined>}
   */
  async resume() {
    const key = sessionStorage.getItem(STORE);
    const record = key && (await resultOf(this.#store().get(key)));
    await this.#prune();
    if (key && !record) notify("This tab’s map is no longer kept.");
    if (!key || !record) return undefined;
    const board = boardOf(record);
    const [navigation] = performance.getEntriesByType("navigation");
    // A duplicated tab inherits the key, and must not write over the original's drawing.
    if (!(navigation instanceof PerformanceNavigationTiming && navigation.type === "reload")) board.drawn = false;
    else if (board.drawn) this.#keys.set(board, key);
    else this.#tabKey = key;
    return { board, served: record.served };
  }

  /** @returns {Promise<Listing[]>} The latest first. */
  async recent() {
    return (await resultOf(this.#store().getAll(IDBKeyRange.bound(LISTED, `${LISTED}\uffff`)))).sort((a, b) => b.saved - a.saved);
  }

  /**
   * Returns a drawing, or a copy if another tab may be at work on it.
   * @param {string} key
   */
  async load(key) {
    const record = await resultOf(this.#store().get(key));
    if (!record) throw new Error("that drawing is no longer kept");
    const board = boardOf(record);
    board.drawn = this.#held.has(key) || (await this.#inUse())?.includes(key) === false;
    if (!board.drawn) return board;
    this.#keys.set(board, key);
    this.#hold(key);
    return board;
  }

  async #prune() {
    const drawings = (await this.recent()).map(({ key }) => key);
    const others = (await resultOf(this.#store().index("time").getAllKeys())).map(String).filter((key) => !drawings.includes(key));
    const spared = [sessionStorage.getItem(STORE), ...((await this.#inUse()) ?? [])];
    const store = this.#store();
    for (const key of [...drawings.slice(MOST), ...others.slice(0, -MOST)].filter((old) => !spared.includes(old))) {
      store.delete(key);
      store.delete(LISTED + key);
    }
  }

  /**
   * @param {Board} board
   * @param {string | undefined} served
   */
  save(board, served) {
    return new Promise((resolve, reject) => {
      if (board.drawn && !this.#keys.has(board)) this.#keys.set(board, newKey());
      const [store, key, time] = [this.#store(), this.#keys.get(board) ?? this.#tabKey, Date.now()];
      store.put({ board, served, time }, key);
      if (board.drawn) store.put({ key, name: board.name, saved: time }, LISTED + key);
      sessionStorage.setItem(STORE, key);
      this.#hold(key);
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
      store.transaction.commit(); // at once, since the page may be closing
    });
  }
}

/** @param {unknown} [error] With none, the warning is taken away. */
export function warnOfLoss(error) {
  byId("unsaved", HTMLElement).textContent = error ? `This browser will not keep the drawing through a reload, so download it first (${messageOf(error)}).` : "";
}

/**
 * Saves when the board has been still for a moment, or it or the page is left.
 * @param {State} state
 * @param {Shelf} shelf
 * @param {string | undefined} served
 */
export function keepSaved(state, shelf, served) {
  let timer = 0;
  const save = () => {
    clearTimeout(timer);
    timer = 0;
    shelf.save(state.board, served).then(() => warnOfLoss(), warnOfLoss);
  };
  const saveIfDue = () => timer && save();
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, 300);
  };
  for (const signal of [state.opened, state.edited, state.configured]) signal.on(saveSoon);
  state.closing.on(() => (timer || state.board.drawn) && save());
  for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => void saveIfDue());
  save();
}
