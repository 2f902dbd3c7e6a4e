"""Pictures, walkthroughs and books.

A result becomes panels (`subjects`): boards with highlights as data. Those become a scene of plain
shapes (`figure`), which `svg`, `png` and `pdf` each write, so that the three always agree.
"""

import os
from pathlib import Path

from akari.draw.subjects import Subject, panels
from akari.draw.themes import THEMES, choose
from akari.model.steps import Explanation
from akari.support.errors import RequestError
from akari.support.files import replacing

FORMATS = ("svg", "png", "pdf", "html")


def render(
    subject: Subject,
    path: str | os.PathLike[str] | None = None,
    *,
    format: str | None = None,
    theme: str = "light",
    size: float | str | None = None,
    caption: bool = True,
    font: str | os.PathLike[str] | None = None,
) -> bytes:
    """Draw a board, a step, or a result of `solve`, `hint`, `explain`, `inspect` or `generate`.

    Returns the file's content, and writes it to `path` if there is one. The format is svg, png
    or pdf, or html for a walkthrough of an explanation; by default it follows the extension.
    `theme` is light, dark or print. `size` is the width: pixels, or a length such as "120mm".
    Without `caption` there are no words. `font` is a file for characters that ours lacks.
    """
    from akari.draw.picture import parse_size, picture

    format, colours = format_of(path, format), choose("theme", theme, THEMES)
    width = None if size is None else parse_size(size)
    if format != "html":
        data = picture(panels(subject), format, colours, width, font, caption)
    elif isinstance(subject, Explanation):
        from akari.draw.walkthrough import walkthrough

        data = walkthrough(subject, colours, font).encode()
    else:
        raise RequestError("html is for walkthroughs, which explain makes: use svg, png or pdf")
    if path is not None:
        with replacing(path) as stream:
            stream.write(data)
    return data


def format_of(path: str | os.PathLike[str] | None, format: str | None = None) -> str:
    """The format that is named, or else the one that the file's extension stands for."""
    names = {name: name for name in FORMATS}
    if format is not None or path is None:
        return choose("format", format or "svg", names)
    extension = Path(path).suffix[1:].lower()
    if extension not in (*names, "htm"):
        raise RequestError(f"{path}: the name must end in .svg, .png or .pdf (.html for explain)")
    return names.get(extension, "html")
