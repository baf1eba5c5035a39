import { byId, onClick } from "./dom.js";
import { messageOf, noteContact } from "./notices.js";
import { currentQuery } from "./query.js";
import { showAnswer, showNoAnswer } from "./report.js";
import { Abandoned, Refusal, Unreachable } from "./server.js";
import { changeSettings } from "./settings.js";

/** @import { Answer, Engine } from "./engine.js" */
/** @import { State } from "./state.js" */

/** For how many milliseconds an outdated answer may stay up, so that a quick one does not flicker. */
const GRACE = { usual: 200, agents: 1500 };
/** And for how many an outdated query may go on. */
const OVERTIME = 250;
const RETRY_DELAY = 2000;

/**
 * Keeps the answer up with the board. One query is out at a time, and all that
 * changes meanwhile makes one more, so a slow search never builds a backlog.
 */
export class Asker {
  #state;
  #engine;
  #busy = false;
  #stale = false;
  #withdrawn = false;
  #away = false;
  #replayWanted = false;
  #stepWanted = false;
  #graceTimer = 0;
  /** For the agents' next step, or another try at the server. */
  #nextTimer = 0;

  /**
   * @param {State} state
   * @param {Engine} engine
   */
  constructor(state, engine) {
    this.#state = state;
    this.#engine = engine;
    for (const signal of [state.opened, state.edited, state.configured]) signal.on(() => this.ask());
    state.pointed.on(() => state.tab === "view" && state.board.settings.follow && this.ask());
    onClick("replay", () => {
      this.#replayWanted = true;
      changeSettings({ trace: true });
    });
    onClick("step", () => {
      this.#stepWanted = true;
      changeSettings({ paused: true });
    });
    this.ask();
  }

  async ask() {
    this.#stale = true;
    if (this.#busy) return;
    this.#setBusy(true);
    while (this.#stale) {
      this.#stale = false;
      this.#graceTimer ||= setTimeout(() => this.#withdraw(), GRACE[this.#state.answer?.agents && this.#state.tab === "agents" ? "agents" : "usual"]);
      await this.#askOnce();
    }
    this.#setBusy(false);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    byId("summary", HTMLElement).setAttribute("aria-busy", String(busy));
  }

  #withdraw() {
    this.#withdrawn = true;
    if (this.#away) return; // which says more
    this.#state.answer = this.#state.replayed = null;
    showNoAnswer("waiting for the engine…", false);
    this.#state.answered.emit();
  }

  async #askOnce() {
    const state = this.#state;
    const [{ board }, query] = [state, { ...currentQuery(state), advance: this.#stepWanted }];
    this.#stepWanted = false;
    const watch = setInterval(() => this.#stale && this.#engine.abandon(), OVERTIME);
    /** @type {Answer | Error} */
    const outcome = query.problem ? new Error(query.problem) : await this.#engine.answer(query).catch((error) => error);
    clearInterval(watch);
    this.#stale ||= outcome instanceof Abandoned;
    if (outcome instanceof Abandoned || board !== state.board || (this.#stale && this.#withdrawn)) return;
    clearTimeout(this.#graceTimer);
    [this.#graceTimer, this.#withdrawn] = [0, false];
    if (outcome instanceof Refusal || !(outcome instanceof Error)) noteContact();
    this.#away = outcome instanceof Unreachable;
    state.replayed = null;
    if (outcome instanceof Error) {
      [state.answer, this.#replayWanted] = [null, false];
      showNoAnswer(messageOf(outcome), true);
    } else {
      this.#accept(outcome);
    }
    this.#schedule();
    state.answered.emit();
  }

  /** @param {Answer} answer */
  #accept(answer) {
    const [state, before] = [this.#state, this.#state.answer];
    answer.step = answer.query.advance ? { before: before?.agents ?? [], began: performance.now(), duration: this.#pace } : before?.step;
    state.answer = answer;
    showAnswer(answer);
    if (this.#replayWanted && !this.#stale) {
      this.#replayWanted = false;
      replay(state, answer);
    }
  }

  /** The milliseconds that a step of the agents takes. */
  get #pace() {
    return 1000 / Number(this.#state.board.settings.pace);
  }

  #schedule() {
    const { answer, board } = this.#state;
    clearTimeout(this.#nextTimer);
    if (this.#away) this.#nextTimer = setTimeout(() => this.ask(), RETRY_DELAY);
    if (!answer?.agents || board.settings.paused) return;
    this.#nextTimer = setTimeout(() => {
      this.#stepWanted ||= !this.#state.board.settings.paused;
      this.ask();
    }, (answer.step?.began ?? 0) + this.#pace - performance.now());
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
