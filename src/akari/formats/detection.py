"""Tells formats apart by the first line of a record."""

import re


def signature(text: str) -> str | None:
    if text.startswith("{"):
        return "json"
    if re.search(r"/\d+/\d+/", text):
        return "puzzlink"
    return "tatham" if re.search(r"\dx\d\w*:", text) else None
