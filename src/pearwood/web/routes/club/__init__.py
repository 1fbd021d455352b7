"""The club's routes."""

from pearwood.web.routes.club import organiser, profiles, public, reading, tournaments

MODULES = (public, profiles, reading, tournaments, organiser)
