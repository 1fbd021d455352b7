from pearwood.engine.proof_table import *  # noqa: F403
