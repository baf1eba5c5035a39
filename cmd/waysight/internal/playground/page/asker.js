import { onClick } from "./dom.js";
import { messageOf, showAnswer } from "./report.js";
import { currentQuery, readSettings, writeSettings } from "./settings.js";

/** @import { Answer, Engine } from "./engine.js" */
/** @import { State } from "./state.js" */

/**
 * Keeps the answer up with the board. One query is out at a time, and all that
 * changes meanwhile makes one more, so a slow search never builds a backlog.
 */
export class Asker {
  #state;
  #engine;
  #busy = false;
  #stale = false;
  #replayWanted = false;

  /**
   * @param {State} state
   * @param {Engine} engine
   */
  constructor(state, engine) {
    this.#state = state;
    this.#engine = engine;
    for (const signal of [state.opened, state.edited, state.configured]) signal.on(() => this.ask());
    state.pointed.on(() => readSettings().op === "view" && this.ask());
    onClick("replay", () => {
      this.#replayWanted = true;
      writeSettings({ trace: true });
    });
  }

  async ask() {
    this.#stale = true;
    if (this.#busy) return;
    this.#setBusy(true);
    while (this.#stale) {
      this.#stale = false;
      await this.#askOnce();
    }
    this.#setBusy(false);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    document.getElementById("result")?.setAttribute("aria-busy", String(busy));
  }

  async #askOnce() {
    const state = this.#state;
    const { board } = state;
    let problem = "";
    const answer = await this.#engine.answer(currentQuery(state)).catch((error) => {
      problem = messageOf(error);
      return null;
    });
    if (board !== state.board) return;
    state.answer = answer;
    state.replayed = null;
    if (this.#replayWanted && !this.#stale) {
      this.#replayWanted = false;
      if (answer) replay(state, answer);
    }
    showAnswer(answer, problem);
    state.answered.emit();
  }
}

/**
 * Shows a search's expansions over a few seconds, unless another answer comes.
 * @param {State} state
 * @param {Answer} answer
 */
function replay(state, answer) {
  const count = answer.expansions?.length ?? 0;
  const [began, milliseconds] = [performance.now(), Math.min(4000, 600 + 25 * count)];
  const advance = () => {
    if (state.answer !== answer) return;
    const done = (performance.now() - began) / milliseconds;
    state.replayed = done < 1 ? Math.ceil(done * count) : null;
    state.answered.emit();
    if (done < 1) requestAnimationFrame(advance);
  };
  advance();
}
