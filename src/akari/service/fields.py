"""The fields of a request, checked before anything is done with them."""

import json
from typing import Any, TypeVar, cast

from akari.model.board import Board, check_size
from akari.support.errors import InputError, RequestError

T = TypeVar("T")
D = TypeVar("D")

MAX_SIDE = 200
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


def fitting(width: int, height: int) -> None:
    """Refuse a board that is too large for the browser."""
    if width > MAX_SIDE or height > MAX_SIDE:
        limit = f"the limit in the browser is {MAX_SIDE} cells a side"
        raise InputError(f"the board is {width}x{height}, and {limit}")
    check_size(width, height)


class Fields:
    """A request's JSON object, and the seconds that its job may take. Unknown keys are ignored."""

    def __init__(self, body: bytes, seconds: float) -> None:
        try:
            data = json.loads(body)
        except RecursionError:
            raise RequestError("the body is nested too deeply") from None
        except ValueError as error:
            raise RequestError(f"the body is not JSON: {error}") from None
        if not isinstance(data, dict):
            raise RequestError("the body must be a JSON object")
        self._data: dict[str, Any] = data
        self.seconds = seconds

    def __contains__(self, name: str) -> bool:
        return self._data.get(name) is not None

    def required(self, name: str, kind: type[T]) -> T:
        if name not in self:
            raise RequestError(f"{name!r} is missing")
        value = self._data[name]
        if type(value) is not kind:
            raise RequestError(f"{name!r} must be {_KINDS[kind]}")
        if isinstance(value, str):
            # JSON can spell half of a character, which no format can write.
            return cast(T, value.encode(errors="replace").decode())
        return value

    def optional(self, name: str, kind: type[T], default: D) -> T | D:
        return self.required(name, kind) if name in self else default

    def size(self) -> tuple[int, int]:
        width, height = self.required("width", int), self.required("height", int)
        fitting(width, height)
        return width, height

    def board(self, name: str = "grid") -> Board:
        rows = self.required(name, list)
        if rows and isinstance(rows[0], str):
            fitting(len(rows[0]), len(rows))
        credits = {key: self.optional(key, str, "") for key in ("title", "author", "source")}
        return Board(rows, **credits)
