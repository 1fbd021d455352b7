from pearwood.games.cublino.contra.board import *  # noqa: F403
