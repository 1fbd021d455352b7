// An analysis in a page's address: a plain line in `moves`, a tree in `tree`, or one of My games in `game`.

import { inAddress, navigate, ONE_DOCUMENT, parsedAddress } from "../../lib/address.js";
import { t } from "../../lib/i18n.js";
import { joinWords, splitWords } from "../../lib/move-tree.js";
import { tabStorage } from "../../lib/storage.js";
import { query, RequestError, request } from "../../net/api.js";
import { addressOf } from "../../net/lines.js";

/** @import { Analysis } from "../../types.js" */
/** @typedef {Record<string, string>} Fields */

const LONGEST = 30_000; // characters, well within what every browser takes
export const ANALYSIS_SECONDS = 30;

/** @param {Analysis} analysis @returns {Fields} */
function treeFields({ words, tags, declared }) {
  return {
    tree: joinWords(words),
    ...(Object.keys(tags).length > 0 && { tags: JSON.stringify(tags) }),
    ...(declared && { result: `${declared.result} ${declared.reason}` }),
  };
}

/** The address that holds all of it, or null if that would be too long. @param {string} game @param {Analysis} analysis @param {Fields} more */
export function wholeAddress(game, analysis, more) {
  const { words, tags, declared } = analysis;
  const plain = !declared && !Object.keys(tags).length && words.every((word) => /^\w/.test(word));
  if (plain) return addressOf("analysis", game, { ...analysis, moves: words }, more);
  // After a #, it is not sent to the server, which limits an address's length.
  const tree = `${ONE_DOCUMENT ? "&" : "#"}${new URLSearchParams(treeFields(analysis))}`;
  return tree.length > LONGEST ? null : addressOf("analysis", game, analysis, more) + tree;
}

/** For this tab alone, where a large tree can be kept aside. @param {string} game @param {Analysis} analysis @param {Fields} more @param {string} name  Under which. */
export function ownAddress(game, analysis, more, name) {
  const whole = wholeAddress(game, analysis, more);
  const lasts = Boolean(whole) || tabStorage.write(`analysis.${name}`, treeFields(analysis));
  return { address: whole ?? addressOf("analysis", game, analysis, { ...more, kept: name }), lasts };
}

export const nameToKeepUnder = () => inAddress("kept") ?? String(Date.now());

/** The tree that this page's address holds, if it holds one. @param {string} game @returns {Promise<Analysis | null>} */
export async function treeInAddress(game) {
  const { hash, searchParams } = parsedAddress();
  const kept = searchParams.get("kept");
  /** @type {Fields} */
  const fields = {
    ...Object.fromEntries([...searchParams, ...new URLSearchParams(hash.slice(1))]),
    ...(kept && tabStorage.read(`analysis.${kept}`, {})),
  };
  if (fields.tree === undefined) {
    if (!kept || fields.game) return null;
    throw new RequestError(404, t("that analysis is too large for a link, and is kept only in its own tab"));
  }
  const [result, reason = ""] = fields.result?.split(" ") ?? [];
  const body = {
    rules: fields.rules ?? game,
    position: fields.position ?? "",
    words: splitWords(fields.tree),
    tags: readTags(fields.tags ?? "{}"),
    declared: result ? { result, reason } : null,
  };
  return query("POST", "/app/analysis/check", { body, seconds: ANALYSIS_SECONDS });
}

/** @param {string} text @returns {Fields} */
function readTags(text) {
  try {
    return Object.fromEntries(Object.entries(JSON.parse(text)).map(([name, value]) => [name, `${value}`]));
  } catch {
    throw new RequestError(422, t("the link has been cut short or changed"));
  }
}

/** Opens a record's first game on the analysis board. @param {string} game @param {string} record @param {{ply: number, side: string}} view */
export async function analyseRecord(game, record, { ply, side }) {
  const options = { body: { record }, seconds: ANALYSIS_SECONDS };
  /** @type {Analysis} */
  const analysis = await request("POST", "/app/analysis/read", options);
  navigate(ownAddress(game, analysis, { ply: String(ply), side }, nameToKeepUnder()).address);
}
