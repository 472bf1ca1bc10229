"""The routes of the coach and of the score keeper."""

from scopa.web.coach import hints, keeper, portrait, practice, reviews

ROUTERS = (hints.router, reviews.router, portrait.router, practice.router, keeper.router)
