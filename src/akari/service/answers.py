"""What a request gets back: a status, numbered as in HTTP, and a JSON object."""

import json
from typing import NamedTuple

from akari.language import Message
from akari.support.errors import Trouble

STATUSES = {
    "bad-request": 400,
    "forbidden": 403,
    "not-found": 404,
    "wrong-method": 405,
    "too-large": 413,
    "not-json": 415,
    "no-answer": 422,
    "gave-up": 422,
    "failed": 500,
    "busy": 503,
}


class Answer(NamedTuple):
    status: int
    body: bytes


def answer(data: object, status: int = 200) -> Answer:
    return Answer(status, json.dumps(data, separators=(",", ":")).encode())


def refusal(code: str, cause: Message | Trouble) -> Answer:
    trouble = cause if isinstance(cause, Trouble) else Trouble(cause)
    return answer({**trouble.to_json(), "code": code}, STATUSES[code])
