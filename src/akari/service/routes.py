"""The table of the API: what each route runs, where, and for how long."""

from typing import Literal, NamedTuple

Lane = Literal["quick", "slow"]
"""Each lane has workers of its own, so a hint never waits for the generator."""


class Route(NamedTuple):
    """A route runs the function that has its name, in a module of `jobs`."""

    method: Literal["GET", "POST"]
    module: str
    lane: Lane
    seconds: float
    megabytes: int = 2
    """The largest request."""


ROUTES = {
    "about": Route("GET", "exchange", "quick", 10),
    "read": Route("POST", "exchange", "quick", 10),
    "convert": Route("POST", "exchange", "quick", 10),
    "render": Route("POST", "exchange", "slow", 30),
    "scan": Route("POST", "scanning", "slow", 30, megabytes=12),
    "hint": Route("POST", "coaching", "quick", 10),
    "mistake": Route("POST", "coaching", "quick", 10),
    "review": Route("POST", "coaching", "slow", 30),
    "explain": Route("POST", "coaching", "slow", 30),
    "techniques": Route("GET", "coaching", "quick", 10),
    "why": Route("POST", "coaching", "quick", 10),
    "moves": Route("POST", "coaching", "quick", 10),
    "legend": Route("GET", "coaching", "quick", 10),
    "answer": Route("POST", "coaching", "quick", 10),
    "course": Route("GET", "coaching", "quick", 10),
    "drill": Route("POST", "setting", "slow", 30),
    "levels": Route("POST", "setting", "quick", 10),
    "daily": Route("POST", "setting", "quick", 10),
    "generate": Route("POST", "setting", "slow", 60),
    "solve": Route("POST", "setting", "slow", 10),
    "rate": Route("POST", "setting", "slow", 5),
    "inspect": Route("POST", "setting", "slow", 10),
}
