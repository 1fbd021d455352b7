// The pictures in a Share dialog. Their code is fetched only when one is opened.

import { h } from "../lib/dom.js";
import { whileOpen } from "../lib/lifetime.js";

/** @import { Player } from "../types.js" */

/**
 * @typedef {object} Subject
 * @property {{rules: string, position?: string | null, moves?: string[]}} [line]  `position` is its start.
 * @property {string} [game]  A hosted game's id, in place of a line.
 * @property {number} [ply]  The diagram shows the board after this many plies, or else at the end.
 * @property {Player} [side]  At the bottom.
 * @property {string[]} [arrows]  Legal moves at `ply`, to be shown until they are switched off.
 * @property {Partial<Record<Player, string>>} [names]
 */

/** A diagram and an animation, to look at, save and send. Its work ends when its dialog closes. @param {Subject} subject */
export function picturePanel(subject) {
  const href = new URL("../../css/pictures.css", import.meta.url).href;
  const element = h("div", "pictures", h("link", { rel: "stylesheet", href }));
  whileOpen(import("./picture-maker.js")).then(
    ({ PictureMaker }) => new PictureMaker(element, subject),
    () => dispatchEvent(new Event("module-lost")), // only boot/recover.js's reload mends a failed import
  );
  return element;
}
