"""Those of the server's routes that need no second device. A test holds them to the server's answers."""

from pearwood.standalone.routes import analysis, home, pictures, play, study
from pearwood.standalone.routes.dispatch import ROUTES, Response, refusal, respond
from pearwood.standalone.routes.home import fixed_answers

__all__ = [
    "ROUTES",
    "Response",
    "analysis",
    "fixed_answers",
    "home",
    "pictures",
    "play",
    "refusal",
    "respond",
    "study",
]
