"""Trio: three in a row on nine squares. Importing it adds it to Pearwood."""

from pearwood.registry import register

from .rules import TrioRules

register(TrioRules, f"{__name__}.definition")
