from pearwood.engine.worker import *  # noqa: F403
