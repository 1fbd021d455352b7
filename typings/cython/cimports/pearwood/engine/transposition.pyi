from pearwood.engine.transposition import *  # noqa: F403
