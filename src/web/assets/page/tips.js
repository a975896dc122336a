// What this child has yet to be shown or told. The server remembers, so each is given once on any device.

import { noteTipsGiven } from "./api.js";
import { part } from "./dom.js";

/** @import { Tip } from "../../protocol.js" */

const { tips = "", about, sittings: trial } = part("play").dataset;
const toGive = new Set(tips.split(" "));

/** @param {Tip} tip */
export const isNew = (tip) => toGive.has(tip);

/** @param {Tip[]} given */
export function markGiven(...given) {
  given.forEach((tip) => toGive.delete(tip));
  if (given.length > 0 && !trial) noteTipsGiven({ tips: given, game: about && JSON.parse(about).id });
}
