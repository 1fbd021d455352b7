// The top of the page: how the tournament stands, and what this member should do now.

import { memberLabel } from "../../club/names.js";
import { control } from "../../club/patch.js";
import { describeDuration } from "../../club/tournament-wording.js";
import { hrefOf } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { sentences, t, tp } from "../../lib/i18n.js";
import { winnerOf } from "../../lib/wording.js";
import { playsIn } from "./boards.js";
import { describeWait, headline, pointsText } from "./wording.js";

/** @import { ClubGame, Tournament } from "../../club/types.js" */
/** @import { Commands } from "./commands.js" */

/** What is worth saying aloud when it changes. @param {Tournament} tournament @param {string | undefined} me */
export const ownNews = (tournament, me) => [headline(tournament), describePlace(tournament, me)];

/** For one who only looks on. @param {Tournament} tournament */
export const stageCard = (tournament) => [
  h("h2", {}, headline(tournament)),
  h("p", "small", describeWait(tournament)),
];

/** @param {Tournament} tournament @param {string | undefined} me @param {Commands} commands */
export function ownCard(tournament, me, commands) {
  const [title, place] = ownNews(tournament, me);
  const actions = ownActions(tournament, me, commands).filter(Boolean);
  return [
    h("h2", {}, title),
    place && h("p", "own-place", place),
    h("p", "small", describeWait(tournament)),
    actions.length > 0 && h("div", "actions", ...actions),
  ];
}

/** Whether no round is left to enter for. A round robin grows with each entry. @param {Tournament} tournament */
const isClosed = ({ stage, system, round, rounds }) =>
  stage === "finished" || (system === "swiss" && round >= rounds);

/** @param {Tournament} tournament @param {string | undefined} me */
const ownGame = ({ boards }, me) => boards.at(-1)?.find((game) => playsIn(game, me));

/** @param {Tournament} tournament @param {string | undefined} me */
function describePlace(tournament, me) {
  const { stage, standings, wooden, no_show_seconds } = tournament;
  const standing = standings.find(({ member }) => member.id === me);
  if (stage === "finished") {
    if (!standing) return "";
    return t("Your place: {rank}. Your points: {points}.", {
      rank: standing.rank,
      points: pointsText(standing.points),
    });
  }
  if (!standing && isClosed(tournament)) return "";
  if (!me) return t("To play in it, you need a profile in this club.");
  if (!standing || (stage === "entry" && standing.withdrawn))
    return stage === "entry"
      ? t("You have not entered.")
      : t("You can still enter, and play from the next round.");
  const game = ownGame(tournament, me);
  if (standing.withdrawn && game?.result !== "*") {
    const missed = game?.reason === "forfeit" && winnerOf(game.result) !== colourOf(game, me);
    const out = isClosed(tournament) ? t("You are out.") : t("You are out, until you enter again.");
    return sentences(missed && t("You missed your game."), out);
  }
  if (stage === "entry") {
    if (wooden) return t("You are in. This page will show your board.");
    return t("You are in. Keep Pearwood open, and it takes you to each game. You have {time} to turn up.", {
      time: describeDuration(no_show_seconds),
    });
  }
  return game ? describeGame(tournament, game, me) : t("You are in, and play from the next round.");
}

/** @param {ClubGame} game @param {string} me */
const colourOf = ({ light }, me) => (light.id === me ? "light" : "dark");

/** @param {Tournament} tournament @param {ClubGame} game @param {string} me */
function describeGame({ system }, game, me) {
  const { light, dark, result, board, reason } = game;
  if (!dark)
    return system === "swiss"
      ? t("You sit this round out, and get a point for it.")
      : t("You sit this round out.");
  const colour = colourOf(game, me);
  const name = memberLabel(colour === "light" ? dark : light);
  if (result === "*")
    return colour === "light"
      ? t("You play light against {name}, on board {board}.", { name, board })
      : t("You play dark against {name}, on board {board}.", { name, board });
  if (result === "0-0") return t("Your game against {name} was not played.", { name });
  if (result === "1/2-1/2") return t("You drew with {name}.", { name });
  if (winnerOf(result) === colour)
    return reason === "forfeit"
      ? t("{name} did not come, so the point is yours.", { name })
      : t("You won against {name}.", { name });
  return reason === "forfeit" ? t("You missed your game.") : t("You lost against {name}.", { name });
}

/** @param {Tournament} tournament @param {string | undefined} me @param {Commands} commands */
function ownActions(tournament, me, commands) {
  const closed = isClosed(tournament);
  if (!me)
    return [!closed && h("a", { class: "button primary", href: hrefOf("/club") }, t("Go to the club"))];
  const standing = tournament.standings.find(({ member }) => member.id === me);
  const game = ownGame(tournament, me);
  const entry =
    standing && !standing.withdrawn
      ? control(h("button", "button", tp("from a tournament", "Withdraw")), () =>
          commands.withdraw(tournament),
        )
      : control(h("button", "button primary", t("Take part")), () => commands.enter(tournament));
  const due = game?.result === "*" && game.hosted;
  return [
    due && h("a", { class: "button primary", href: hrefOf(`/game/${game.id}`) }, t("Go to your game")),
    !closed && entry,
  ];
}
