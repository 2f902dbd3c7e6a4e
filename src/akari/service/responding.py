"""Runs a route's job on a request, and words whatever comes of it as an answer."""

import traceback
import warnings
from importlib import import_module
from typing import get_type_hints

from akari.service.answers import Answer, answer, refusal
from akari.service.requests import parse
from akari.service.routes import ROUTES
from akari.support.clock import Clock
from akari.support.errors import AkariError, AkariWarning, blaming


def respond(route: str, request: bytes | str = b"{}") -> Answer:
    """Answer a request, which is JSON. Warnings go into the answer, and errors become refusals."""
    if route not in ROUTES:
        return refusal("not-found", f"the routes are {', '.join(ROUTES)}")
    try:
        job = getattr(import_module(f"akari.service.jobs.{ROUTES[route].module}"), route)
        kind, *_ = get_type_hints(job).values()
        with warnings.catch_warnings(record=True) as caught, blaming():
            warnings.simplefilter("always", AkariWarning)
            with Clock(ROUTES[route].seconds):
                data = job(parse(request, kind))
        said = [str(each.message) for each in caught if each.category is AkariWarning]
        return answer({**data, "warnings": list(dict.fromkeys(said))})
    except AkariError as error:
        return refusal(error.code, str(error))
    except Exception:
        traceback.print_exc()
        return refusal("failed", "akari has a bug: its terminal or console shows the details")
