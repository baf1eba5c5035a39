import { loadMap } from "waysight/files";
import { cost } from "./core.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const fromWorker = new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = () => reject(new Error("the Worker failed"));
});
const width = loadMap(new URL("./map.txt", import.meta.url)).then(({ grid }) => grid.width);
Promise.all([cost(), fromWorker, width]).then(JSON.stringify, String).then((text) => (document.title = text));
