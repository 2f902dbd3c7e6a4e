"""What requests share. Each job names its own kind of request, and msgspec validates it."""

import json
from typing import TypeVar

import msgspec

from akari.model.board import Board, check_size
from akari.support.errors import InputError, RequestError

LONGEST_SIDE_IN_PAGES = 200


class Request(msgspec.Struct, kw_only=True, frozen=True):
    """A request's JSON object. Unknown keys are ignored, and null is the same as no key."""


class BoardRequest(Request, kw_only=True, frozen=True):
    grid: list[str]
    title: str = ""
    author: str = ""
    source: str = ""

    @property
    def board(self) -> Board:
        return fitting_board(self.grid).credited(
            title=self.title, author=self.author, source=self.source
        )


R = TypeVar("R", bound=Request)


def parse(body: bytes | str, kind: type[R]) -> R:
    try:
        data = json.loads(body)
    except RecursionError:
        raise RequestError("the body is nested too deeply") from None
    except ValueError as error:
        raise RequestError(f"the body is not JSON: {error}") from None
    if not isinstance(data, dict):
        raise RequestError("the body must be a JSON object")
    given = {key: _whole(value) for key, value in data.items() if value is not None}
    try:
        return msgspec.convert(given, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RequestError(str(error)) from None


def _whole(value: object) -> object:
    """JSON can spell half of a character, which no format can write."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def check_fits(width: int, height: int) -> None:
    """Refuse a board that is too large for the pages."""
    if max(width, height) > LONGEST_SIDE_IN_PAGES:
        limit = f"the limit in the browser is {LONGEST_SIDE_IN_PAGES} cells a side"
        raise InputError(f"the board is {width}x{height}, and {limit}")
    check_size(width, height)


def fitting_board(rows: list[str]) -> Board:
    if rows:
        check_fits(len(rows[0]), len(rows))
    return Board(rows)
