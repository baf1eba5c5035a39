import { cost } from "./core.js";

cost().then(postMessage, (error) => postMessage(String(error)));
