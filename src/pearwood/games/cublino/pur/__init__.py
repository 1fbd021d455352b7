"""Cublino Pur: race rolling dice to the far rank."""

from pearwood.games.cublino.pur.rules import PurRules

__all__ = ["PurRules"]  # stored pickles name it as being here
