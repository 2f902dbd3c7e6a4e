"""A site's folder: what an earlier run left in it, and how a new version takes its place."""

import shutil
import tempfile
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec

from akari.publish.website.cache import Files, write_all
from akari.publish.website.schedule import Dailies
from akari.support.errors import RequestError

RECORD = "site.json"
_STAGE = ".akari-part-"
_HARMLESS = {".git", ".nojekyll", ".DS_Store", "CNAME"}
_VERSIONED = ("app", "engine")
"""Folders in which a name stands for one content, for ever."""
_LAST = ("index.html", "offline.js")
"""These name the other files, so they change only when all of those are in place."""


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """What a site remembers of itself."""

    format: Literal["akari-site"]
    version: Literal[1]
    id: str
    title: str
    base_url: str
    seed: int
    style: str
    start: date
    last: date
    parts: list[str]
    """What the front page uses in the versioned folders."""
    earlier_parts: list[str]
    """Those of the version before, which an open tab or a host's cache may yet ask for."""


def month_of(day: date) -> str:
    return f"dailies/{day.isoformat()[:7]}.json"


def read(folder: Path) -> tuple[Record | None, Dailies]:
    """The site that is there, if any. A folder that holds something else is refused."""
    try:
        names = sorted(path.name for path in folder.iterdir()) if folder.exists() else []
        if RECORD not in names:
            others = [name for name in names if name not in _HARMLESS]
            if others and not _was_cut_short(folder, others):
                raise RequestError(
                    f"{folder}: it holds {others[0]}, and is not a site of ours:"
                    " name a new or empty folder"
                )
            return None, {}
        record = msgspec.json.decode((place := folder / RECORD).read_bytes(), type=Record)
        days = map(date.fromordinal, range(record.start.toordinal(), record.last.toordinal() + 1))
        dailies: Dailies = {}
        for day in days:
            if day not in dailies:
                place = folder / month_of(day)
                dailies |= msgspec.json.decode(place.read_bytes(), type=Dailies)
                if day not in dailies:
                    raise msgspec.DecodeError(f"{day} is missing")
    except OSError as error:
        raise RequestError(f"{error.filename}: cannot read: {error.strerror}") from error
    except msgspec.DecodeError as error:
        raise RequestError(
            f"{place}: it is damaged, or not of a site of ours ({error}):"
            " restore it, or name a new or empty folder"
        ) from error
    return record, dailies


def _was_cut_short(folder: Path, names: list[str]) -> bool:
    """Whether all this was left by a first run that was killed."""
    staged = any(name.startswith(_STAGE) for name in names)
    return staged and all(name == "dailies" or name.startswith(_STAGE) for name in names)


def parts_of(files: Files) -> list[str]:
    """The entries that these files make in the versioned folders."""
    steps = (path.split("/") for path in files)
    return sorted({"/".join(each[:2]) for each in steps if each[0] in _VERSIONED})


def write(folder: Path, files: Files, record: Record) -> None:
    """Stage what has changed, then rename it in, in an order that keeps the site whole."""
    files = files | {RECORD: msgspec.json.format(msgspec.json.encode(record))}
    try:
        changed = {
            name: content
            for name, content in files.items()
            if not (folder / name).is_file() or (folder / name).read_bytes() != content
        }
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=_STAGE) as stage:
            write_all(changed, Path(stage))
            for name in sorted(changed, key=_turn):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                Path(stage, name).replace(folder / name)
        wanted = {folder / part for part in (*record.parts, *record.earlier_parts)}
        there = {path for name in _VERSIONED for path in (folder / name).iterdir()}
        for path in (there - wanted) | set(folder.glob(f"{_STAGE}*")):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    except OSError as error:
        raise RequestError(f"{folder}: cannot write: {error.strerror or error}") from error


def _turn(name: str) -> tuple[bool, bool, bool, str]:
    return not name.startswith("dailies/"), name != RECORD, name in _LAST, name
