"""Pur's score in words."""

from pearwood.drawing.view import score
from pearwood.games.cublino.layout import GOAL_RANKS
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.cublino.view import CublinoView, addition
from pearwood.messages import Message, joined, msg, sentences
from pearwood.values import CUT_SHORT_REASONS, DECLARED_REASONS, PLAYER_NAMES, PLAYERS, Outcome, Tally


class PurView(CublinoView[PurPosition]):
    legend = sentences(CublinoView.legend, msg("A chain of jumps is typed as b1-d1-d3."))

    def points(self, position: PurPosition, reason: str | None = None) -> Tally:
        return position.score_if_cut_short if reason in CUT_SHORT_REASONS else position.score

    def tally(self, position: PurPosition, reason: str) -> Message | None:
        if reason in DECLARED_REASONS:
            return None
        points = self.points(position, reason)
        tally = score(max(points.values()), min(points.values()))
        if points == position.score:
            return tally
        return msg("{score}, counting 6 for each opposing die still at home", score=tally)

    def cut_short_score(self, position: PurPosition) -> Message:
        light, dark = (
            addition([own, total - own] if total != own else [own])
            for own, total in zip(position.score.values(), position.score_if_cut_short.values(), strict=True)
        )
        return msg(
            "Each die still at home gives the other side 6: light {light}, dark {dark}.",
            light=light,
            dark=dark,
        )

    def ending(self, position: PurPosition, outcome: Outcome, with_sums: bool) -> Message:
        across = msg("One side has all seven dice across.")
        if not with_sums:
            light, dark = position.score.values()
            return sentences(across, msg("Light scores {light} and dark {dark}.", light=light, dark=dark))
        lines = [across]
        for player, goal in zip(PLAYERS, GOAL_RANKS, strict=True):
            tops = [die.top for at, die in position.dice.items() if (die.player, at[1]) == (player, goal)]
            lines.append(msg("{Player}: {sum}.", player=PLAYER_NAMES[player], sum=addition(tops)))
        return joined("\n", lines)
