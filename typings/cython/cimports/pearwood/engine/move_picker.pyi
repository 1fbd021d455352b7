from pearwood.engine.move_picker import *  # noqa: F403
