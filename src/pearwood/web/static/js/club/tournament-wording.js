// A tournament in words, for the club's page and its own.

import { loadStylesheet } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";

/** @import { TournamentSummary } from "./types.js" */

export const tournamentStyles = loadStylesheet(new URL("../../css/tournament.css", import.meta.url));

/** @param {TournamentSummary} tournament */
export function describeStage({ stage, round, rounds }) {
  if (stage === "entry") return t("Open for entries");
  return stage === "finished" ? t("Finished") : t("Round {round} of {rounds}", { round, rounds });
}

/** @param {TournamentSummary} tournament */
export const describeSystem = ({ system, rounds }) =>
  system === "swiss" ? tn("Swiss, {count} round", "Swiss, {count} rounds", rounds) : t("Round robin");

/** @param {number} count */
export const countPlayers = (count) => tn("{count} player", "{count} players", count);

/** @param {number} seconds */
export const describeDuration = (seconds) =>
  seconds % 60 || !seconds
    ? tn("{count} second", "{count} seconds", seconds)
    : tn("{count} minute", "{count} minutes", seconds / 60);
