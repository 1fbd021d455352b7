from pearwood.compiled.native import *  # noqa: F403
