"""Puzzles in and out: reading, converting and drawing."""

from base64 import b64decode, b64encode

import akari
from akari import draw, formats
from akari.formats.table import FORMATS
from akari.service.fields import Fields
from akari.service.given import gather
from akari.service.jobs import Json
from akari.setter.shapes import SHAPES
from akari.support.errors import RequestError

PICTURES = ("svg", "png", "pdf")


def about(_: Fields) -> Json:
    writable = [
        {"name": format.name, "description": format.description, "extension": format.extension}
        for format in FORMATS
        if format.writable
    ]
    return {"version": akari.__version__, "formats": writable, "shapes": list(SHAPES)}


def read(fields: Fields) -> Json:
    content: str | bytes
    if "base64" in fields:
        encoded = fields.required("base64", str)
        try:
            content = b64decode(encoded, validate=True)
        except ValueError as error:
            raise RequestError(f"'base64' cannot be decoded: {error}") from None
    else:
        content = fields.required("text", str)
    entries = formats.entries_in(
        content,
        name=fields.optional("name", str, "text"),
        format=fields.optional("format", str, None),
        symbols=fields.optional("symbols", str, None),
    )
    return {"puzzles": gather(entries)}


def convert(fields: Fields) -> Json:
    return {"text": formats.dumps(fields.board(), fields.required("to", str))}


def render(fields: Fields) -> Json:
    format = fields.required("format", str)
    if format not in PICTURES:
        raise RequestError(f"'format' must be one of {', '.join(PICTURES)}")
    return {"base64": b64encode(draw.render(fields.board(), format=format)).decode()}
