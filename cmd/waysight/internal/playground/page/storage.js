// Each tab keeps its drawing in IndexedDB, under a key that it has in sessionStorage.

/** @import { Board } from "./board.js" */
/** @import { Settings } from "./settings.js" */
/** @typedef {{board: Board, settings: Settings, served: string | undefined}} Drawing */

const STORE = "drawings";
const MOST_DRAWINGS = 32;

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

/**
 * Returns the tab's last drawing, if it has one, and a function to save the next.
 * @returns {Promise<{saved: Drawing | undefined, save: (drawing: Drawing) => Promise<void>}>}
 */
export async function openStorage() {
  const opening = indexedDB.open("waysight");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE).createIndex("time", "time");
  const database = await resultOf(opening);
  const store = () => database.transaction(STORE, "readwrite").objectStore(STORE);

  const inherited = sessionStorage.getItem(STORE);
  const saved = inherited ? await resultOf(store().get(inherited)) : undefined;
  // A duplicated tab inherits the key, and must not write over the original's drawing.
  const key = inherited && wasReloaded() ? inherited : crypto.getRandomValues(new Uint32Array(4)).join("-");

  const oldestFirst = await resultOf(store().index("time").getAllKeys());
  for (const old of oldestFirst.slice(0, -MOST_DRAWINGS)) store().delete(old);

  const save = (/** @type {Drawing} */ drawing) =>
    new Promise((resolve, reject) => {
      const { transaction } = store().put({ ...drawing, time: Date.now() }, key);
      if (!transaction) return;
      transaction.oncomplete = () => resolve(sessionStorage.setItem(STORE, key));
      transaction.onabort = () => reject(transaction.error);
      transaction.commit(); // at once, since the page may be closing
    });
  return { saved, save };
}

function wasReloaded() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}
