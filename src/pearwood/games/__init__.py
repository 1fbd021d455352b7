"""The games. Only here is a game known by name: all else finds them through the registry."""

from pearwood.games.cublino.contra.rules import ContraRules
from pearwood.games.cublino.pur.rules import PurRules
from pearwood.games.nubiah.rules import NubiahRules
from pearwood.registry import register

register(NubiahRules, "pearwood.games.nubiah.definition")
register(PurRules, "pearwood.games.cublino.pur.definition")
register(ContraRules, "pearwood.games.cublino.contra.definition")
