from pearwood.games.cublino.pur.board import *  # noqa: F403
