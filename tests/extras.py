"""Where the tests' optional libraries are installed, as pyproject.toml has it."""

import sys

NO_OPENSPIEL = sys.version_info >= (3, 15)
WHY_NO_OPENSPIEL = "OpenSpiel is not installed on Python 3.15 and later"
