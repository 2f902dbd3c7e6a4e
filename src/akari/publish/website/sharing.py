"""What leads people to a site: a page and a picture for each day, a feed, and an embed."""

import uuid
import xml.etree.ElementTree as ET
from datetime import date
from html import escape
from pathlib import Path
from string import Template

from akari import draw
from akari.draw.lettering import clean
from akari.model.board import Board
from akari.publish.website.cache import ASSETS, Files
from akari.publish.website.folder import Record
from akari.publish.website.schedule import Dailies, Daily

FEED_DAYS = 60
PREVIEW_PIXELS = 720


def embed(record: Record, day: date | None = None) -> str:
    """One line for a blog: a day's puzzle, or always today's."""
    address = f"{record.base_url}?embed#/daily{f'/{day}' if day else ''}"
    return (
        f'<iframe src="{escape(address)}" title="{escape(record.title)}" width="100%"'
        ' height="640" style="border:0;max-width:520px" loading="lazy"></iframe>'
    )


def day_pages(record: Record, dailies: Dailies, old: Dailies, folder: Path) -> Files:
    """A picture that is already in the folder, of the same puzzle, is not drawn again."""
    files = {f"days/{name}": (ASSETS / name).read_bytes() for name in ("day.css", "day.js")}
    template = Template((ASSETS / "day.html").read_text("utf-8"))
    for day, puzzle in dailies.items():
        picture = f"days/{day}/preview.png"
        if old.get(day) != puzzle or not (folder / picture).is_file():
            board = Board(puzzle.grid)
            files[picture] = draw.render(board, format="png", size=PREVIEW_PIXELS, caption=False)
        words = {
            "site": record.title,
            "day": day.isoformat(),
            "heading": _heading(day, puzzle),
            "details": _details(day, puzzle),
            "credit": clean(puzzle.source),
            "address": f"{record.base_url}days/{day}/" if record.base_url else "./",
            "picture": record.base_url + picture if record.base_url else "preview.png",
            "embed": embed(record, day),
        }
        page = template.substitute({key: escape(text) for key, text in words.items()})
        files[f"days/{day}/index.html"] = page.encode()
    return files


def _day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def _heading(day: date, puzzle: Daily) -> str:
    return clean(puzzle.title) or _day_name(day)


def _details(day: date, puzzle: Daily) -> str:
    size = f"{len(puzzle.grid[0])}\u00d7{len(puzzle.grid)}"
    author = clean(puzzle.author)
    words = [
        clean(puzzle.title) and _day_name(day),
        f"{puzzle.level.capitalize()} {size}",
        author and f"by {author}",
    ]
    return " \u00b7 ".join(filter(None, words))


def feed(record: Record, dailies: Dailies) -> bytes:
    """An Atom feed of the latest days that have come."""
    come = [day for day in reversed(dailies) if day <= date.today()][:FEED_DAYS]
    root = ET.Element("feed", xmlns="http://www.w3.org/2005/Atom")

    def describe(parent: ET.Element, title: str, author: str, path: str, day: date) -> None:
        name = uuid.uuid5(uuid.NAMESPACE_URL, f"akari:{record.id}/{path}")
        ET.SubElement(parent, "id").text = name.urn
        ET.SubElement(parent, "title", type="text").text = title
        ET.SubElement(ET.SubElement(parent, "author"), "name").text = author
        ET.SubElement(parent, "updated").text = f"{day}T00:00:00Z"
        ET.SubElement(parent, "link", href=record.base_url + path or "./")

    describe(root, record.title, record.title, "", max(come, default=date.today()))
    ET.SubElement(root, "link", rel="self", href=f"{record.base_url}feed.xml")
    for day in come:
        puzzle, entry = dailies[day], ET.SubElement(root, "entry")
        author = clean(puzzle.author) or record.title
        describe(entry, _heading(day, puzzle), author, f"days/{day}/", day)
        ET.SubElement(entry, "summary", type="text").text = _details(day, puzzle)
        picture = f"{record.base_url}days/{day}/preview.png"
        ET.SubElement(entry, "link", rel="enclosure", type="image/png", href=picture)
    ET.indent(root)
    return bytes(ET.tostring(root, "utf-8", xml_declaration=True))
