// Keeps a page in step with a sitting, a game or a shared hand, which the server holds.

import { part } from "./dom.js";
import { onWaking } from "./link.js";
import { tell } from "./question.js";
import { hush } from "./speech.js";
import { t } from "./words.js";

/** @import { Answer } from "./link.js" */

/**
 * What differs between them.
 * @template Reply
 * @typedef {object} Activity
 * @property {(line: string, last: Reply) => Answer<Reply>} send
 * @property {() => Answer<Reply | null>} fetch How it stands now.
 * @property {(reply: Reply) => unknown} show The reply to a line.
 * @property {(reply: Reply, last?: Reply) => unknown} showFetched
 * @property {() => unknown} question Changes when a line that was meant for it would no longer do.
 * @property {(message: string) => void} explain Why a line was not taken.
 * @property {(message?: string) => void} [end] For one that has ended. Without it the page is loaded afresh.
 */

const ENDED = ["no-sitting", "no-game", "games-off"];
const BEHIND = ["stale-step", "game-over"];

/** @template {{ id: string, step: number }} Reply */
export class UnderWay {
  /** @type {Reply | undefined} */
  last;
  isBusy = false;

  /** @param {Activity<Reply>} activity */
  constructor(activity) {
    this.activity = activity;
    const { notice, ...state } = history.state ?? {};
    history.replaceState(state, "");
    if (notice) tell(notice);
    onWaking(() => this.last && this.alone(() => this.catchUp()));
  }

  /**
   * One thing at a time: a tap that comes while the last is on its way is dropped.
   * @param {() => Promise<unknown>} work
   */
  async alone(work) {
    if (this.isBusy) return;
    part("play").setAttribute("aria-busy", String((this.isBusy = true)));
    try {
      await work();
    } finally {
      part("play").setAttribute("aria-busy", String((this.isBusy = false)));
    }
  }

  /** @param {string} line */
  send(line) {
    return this.alone(() => this.deliver(line));
  }

  /** @param {string} line */
  async deliver(line) {
    const { activity, last } = this;
    if (!last) return;
    hush();
    const question = activity.question();
    const { reply, refusal } = await activity.send(line, last);
    if (!refusal) {
      await activity.show((this.last = reply));
    } else if (ENDED.includes(refusal.code)) {
      await this.end(refusal.message);
    } else if (BEHIND.includes(refusal.code)) {
      await this.catchUp(t("went-on-elsewhere"));
      // A hint that was taken in another tab must not cost the child their answer.
      if (activity.question() === question && this.last?.step !== last.step) await this.deliver(line);
      else if (refusal.code === "stale-step") tell(t("went-on-elsewhere"));
    } else {
      activity.explain(refusal.message);
    }
  }

  /** @param {string} [notice] What to say if another has taken its place. */
  async catchUp(notice) {
    const before = this.last;
    const { reply, refusal } = await this.activity.fetch();
    // A line has been answered meanwhile, and its reply is the newer.
    if (this.last !== before) return;
    if (!reply || (before && reply.id !== before.id)) await this.end(notice ?? refusal?.message);
    else await this.activity.showFetched((this.last = reply), before);
  }

  /** @param {string} [notice] */
  async end(notice) {
    this.last = undefined;
    if (this.activity.end) return this.activity.end(notice);
    // It may even be another child who is signed in now, so the name has to be fetched too.
    history.replaceState({ ...history.state, notice, isBegun: false }, "");
    location.reload();
    await new Promise(() => {});
  }
}
