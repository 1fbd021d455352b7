"""Pur's part of what the browser is sent."""

from typing import TypedDict

from pearwood.games.cublino.data import CublinoSerializer
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.values import Tally


class PurTotals(TypedDict):
    score: Tally
    score_if_cut_short: Tally


class PurSerializer(CublinoSerializer[PurPosition]):
    def totals(self, position: PurPosition) -> PurTotals:
        return {"score": position.score, "score_if_cut_short": position.score_if_cut_short}
