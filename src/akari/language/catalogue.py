"""Looks messages up in en.po, whose head says how an entry is written."""

from functools import cache, lru_cache
from io import BytesIO
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import GNUTranslations

Part = tuple[str, str | None, str]
"""Some words, and then the name and the form of an argument if one follows."""


@cache
def _entries() -> "GNUTranslations":
    # Solving and converting say nothing, so they need not wait for these.
    from gettext import GNUTranslations
    from pathlib import Path

    from polib import pofile

    source = Path(__file__).with_name("en.po").read_text(encoding="utf-8")
    return GNUTranslations(BytesIO(pofile(source).to_binary()))


@lru_cache(maxsize=4096)
def template(id: str, count: int, *contexts: str) -> tuple[Part, ...]:
    """The entry for the first of these contexts that has one, or else the one for none."""
    entries = _entries()
    found = (
        *(entries.npgettext(context, id, id, count) for context in contexts),
        *(entries.pgettext(context, id) for context in contexts),
        entries.ngettext(id, id, count),
        entries.gettext(id),
    )
    for text in found:
        if text != id:
            return tuple(
                (words, name, form or "") for words, name, form, _ in Formatter().parse(text)
            )
    raise KeyError(f"the catalogue has no message {id!r}")
