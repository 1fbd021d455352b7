// How a tournament stands, in words.

import { memberLabel } from "../../club/names.js";
import { describeTerms } from "../../club/terms.js";
import { describeStage, describeSystem } from "../../club/tournament-wording.js";
import { t, tn } from "../../lib/i18n.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { ClubGame, Tournament } from "../../club/types.js" */

const MOST_WINNERS_NAMED = 2;
const SCORES = { "*": "–", "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "0-0": "0–0" };

/** "2½". Tie-breaks have quarters too. @param {number} points */
export const pointsText = (points) =>
  `${Math.floor(points) || ""}${["", "¼", "½", "¾"][Math.round(points * 4) % 4]}` || "0";

/** @param {ClubGame} game */
export const scoreText = ({ result }) => SCORES[result];

/** @param {Tournament} tournament @param {CatalogueEntry[]} games */
export const describeTournament = (tournament, games) =>
  [
    tournament.system === "round-robin" && tournament.cycles === 2
      ? t("Double round robin")
      : describeSystem(tournament),
    describeTerms(tournament, games),
    tournament.wooden && t("On wooden boards"),
  ]
    .filter(Boolean)
    .join(" · ");

/** The games of the latest round that have no result yet. @param {Tournament} tournament */
export const openGames = ({ boards }) => (boards.at(-1) ?? []).filter(({ result }) => result === "*");

/** @param {Tournament} tournament */
export function headline(tournament) {
  const { stage, standings } = tournament;
  const winners = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  if (stage !== "finished" || !winners.length) return describeStage(tournament);
  const [first, second] = winners.map(({ member }) => memberLabel(member));
  if (winners.length > MOST_WINNERS_NAMED)
    return tn("{count} player shares first place!", "{count} players share first place!", winners.length);
  return second
    ? t("{first} and {second} share first place!", { first, second })
    : t("{name} wins the tournament!", { name: first });
}

/** What everyone is waiting for. @param {Tournament} tournament */
export function describeWait(tournament) {
  const { stage, round, next_round_in: seconds } = tournament;
  if (stage === "finished") return "";
  if (stage === "entry") return t("The organiser starts it when everyone is in.");
  const open = openGames(tournament).length;
  if (open) return tn("{count} game is still being played.", "{count} games are still being played.", open);
  if (round >= tournament.rounds) return ""; // it is about to finish
  if (seconds === null) return t("The organiser starts the next round.");
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return t("Round {round} starts in {time}.", { round: round + 1, time });
}
