"""What marks a JSON object as ours, and the credits that any may have."""

from akari.formats.text.prose import CREDITS
from akari.language import Message
from akari.support.errors import InputError

NAME, VERSION = "akari", 1
_READ = {"format", "version", "grid", "problem", "error", *CREDITS}


def check_version(data: dict[str, object]) -> None:
    """Other programs' objects have versions of their own, which are not ours to judge."""
    if data.get("format") == NAME and data.get("version", VERSION) != VERSION:
        raise InputError(Message("json-newer", version=VERSION))


def credits_of(data: dict[str, object]) -> dict[str, str]:
    return {key: value for key in CREDITS if isinstance(value := data.get(key), str)}


def unread_in(data: dict[str, object]) -> set[str]:
    return data.keys() - _READ
