"""Pur's score in words."""

from pearwood.games.cublino.layout import GOAL_RANKS
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.cublino.view import CublinoView
from pearwood.values import CUT_SHORT_REASONS, DECLARED_REASONS, PLAYERS, Outcome, Tally


class PurView(CublinoView[PurPosition]):
    legend = f"{CublinoView.legend} A chain of jumps is typed as b1-d1-d3."

    def points(self, position: PurPosition, reason: str | None = None) -> Tally:
        return position.score_if_cut_short if reason in CUT_SHORT_REASONS else position.score

    def tally(self, position: PurPosition, reason: str) -> str:
        if reason in DECLARED_REASONS:
            return ""
        score = self.points(position, reason)
        bonus = "" if score == position.score else ", counting 6 for each opposing die still at home"
        return f"{max(score.values())} to {min(score.values())}{bonus}"

    def cut_short_score(self, position: PurPosition) -> str:
        sums = []
        for player, total in position.score_if_cut_short.items():
            own = position.score[player]
            sums.append(f"{player} {f'{own} + {total - own} = ' if total != own else ''}{total}")
        return f"Each die still at home gives the other side 6: {', '.join(sums)}."

    def ending(self, position: PurPosition, outcome: Outcome, with_sums: bool) -> str:
        across, score = "One side has all seven dice across.", position.score
        if not with_sums:
            return f"{across} Light scores {score['light']} and dark {score['dark']}."
        lines = [across]
        for player, goal in zip(PLAYERS, GOAL_RANKS, strict=True):
            tops = [
                str(die.top) for at, die in position.dice.items() if (die.player, at[1]) == (player, goal)
            ]
            lines.append(
                f"{player.capitalize()}: {(' + '.join(tops) + ' = ') * (len(tops) > 1)}{score[player]}."
            )
        return "\n".join(lines)
