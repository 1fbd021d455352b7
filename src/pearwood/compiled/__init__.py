"""The board interface that each game compiles, perft, and what typed Python cannot say."""

from pearwood.compiled import cimports  # noqa: F401  # before any module that cimports
