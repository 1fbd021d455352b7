"""Makes a preset's network stronger. Every command can be interrupted, and run again."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the games of self-play have a process each

from training.commands import app

app()
