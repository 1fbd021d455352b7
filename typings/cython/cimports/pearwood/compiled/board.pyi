from pearwood.compiled.board import *  # noqa: F403
