"""Cublino Contra: battle with rolling dice."""

from pearwood.games.cublino.contra.rules import ContraRules

__all__ = ["ContraRules"]  # stored pickles name it as being here
