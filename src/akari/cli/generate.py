"""`akari generate`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

import akari
from akari.cli import completion
from akari.cli.options import Cases, From, Jobs, Json, Scheduler, Symbols, Timeout
from akari.cli.output import tell, with_progress
from akari.cli.sources import json_line
from akari.model.board import CLUES, Board
from akari.support.errors import InputError, RequestError


def _option(metavar: str, help: str, values: Callable[[], list[str]] | None = None) -> object:
    return typer.Option(metavar=metavar, help=help, show_default=False, autocompletion=values)


def command(
    day: Annotated[
        str | None,
        typer.Argument(metavar="[DATE]", help="With --daily: YYYY-MM-DD.", show_default=False),
    ] = None,
    size: Annotated[str | None, _option("WxH", "Up to 200x200. [default: 10x10]")] = None,
    level: Annotated[
        str | None,
        _option(
            "LEVEL", "easy, medium, hard, expert or extreme. [default: medium]", completion.levels
        ),
    ] = None,
    walls: Annotated[float | None, _option("PERCENT", "The share of walls. [default: 20]")] = None,
    symmetry: Annotated[
        str | None,
        _option(
            "KIND",
            "none, mirror, half-turn, four-way-mirror or quarter-turn. [default: half-turn]",
            completion.symmetries,
        ),
    ] = None,
    shape: Annotated[
        str | None,
        _option(
            "NAME|FILE",
            "diamond, circle, ring, cross, frame, heart, or a text mask.",
            completion.shapes,
        ),
    ] = None,
    pattern: Annotated[
        str | None, _option("SOURCE", "Keep these walls, and choose only the clues.")
    ] = None,
    digits: Annotated[
        str, _option("DIGITS", "The clue numbers that may appear, such as 012.")
    ] = CLUES,
    clues: Annotated[str, _option("KIND", "minimal or generous. [default: minimal]")] = "minimal",
    no_numbers: Annotated[
        bool, typer.Option("--no-numbers", help="An open puzzle, with several solutions.")
    ] = False,
    sealed: Annotated[
        bool, typer.Option("--sealed", help="Allow sealed-off white regions.")
    ] = False,
    require: Annotated[
        str | None,
        _option(
            "TECHNIQUE", "A technique, or a case number, that it must need.", completion.techniques
        ),
    ] = None,
    cases: Cases = None,
    seed: Annotated[int | None, _option("N", "The same seed gives the same puzzles.")] = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="The puzzle of today, or of DATE.")
    ] = False,
    count: Annotated[int, typer.Option(min=0, metavar="N", help="How many distinct puzzles.")] = 1,
    steps: Annotated[
        bool, typer.Option("--steps", help="Add each explanation to the JSON.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write JSON Lines here, record by record."
        ),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Complete an interrupted --output file.")
    ] = False,
    timeout: Timeout = None,
    as_json: Json = False,
    jobs: Jobs = 0,
    scheduler: Scheduler = None,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Make puzzles, each proved unique and rated at exactly the level asked.

    Example: akari generate --size 14x10 --level hard --count 20 --seed 1
    """
    from akari.setter import generator
    from akari.setter.dataset import Dataset
    from akari.setter.request import make_request

    if day and not daily:
        raise RequestError(
            f"{day!r} is not an option: a date goes with --daily, a size with --size"
        )
    if resume and output is None:
        raise RequestError("--resume needs --output, to name the file")
    if daily:
        if seed is not None:
            raise RequestError("--daily takes its seed from the date: leave --seed out")
        date = generator.parse_date(day)
        seed = generator.daily_seed(date)
        level = level or (
            None if no_numbers or require or cases else generator.WEEK[date.weekday()]
        )
        size = size or (None if pattern or shape else str(generator.DAILY_SIDE))
    request = make_request(
        size,
        level,
        walls=walls,
        symmetry=symmetry,
        shape=_shape(shape),
        pattern=akari.load(pattern, format=format, symbols=symbols) if pattern else None,
        numbers=not no_numbers,
        digits=digits,
        clues=clues,
        sealed=sealed,
        require=require,
        cases=cases,
    )
    fingerprint = f"{akari.__version__}/{request.fingerprint}" + "+steps" * steps
    dataset = Dataset(output, fingerprint) if output else None
    if dataset and resume and seed is None:
        seed = dataset.first_seed()
    if seed is None:
        seed = generator.new_seed()
    done = dataset.done(seed) if dataset and resume else ()
    made = generator.stream(request, seed, count, steps, jobs, scheduler, timeout, done)
    tell(f"seed {seed}")
    for number, each in enumerate(with_progress(made, count - (dataset.count if dataset else 0))):
        if dataset or as_json or steps:
            line = json_line({**each.to_json(), "request": fingerprint})
            dataset.append(line) if dataset else print(line, flush=True)
        else:
            print(f"{chr(10) if number else ''}{each}", flush=True)
    if no_numbers:
        tell("a puzzle with no numbers has several solutions: any valid lighting wins")


def _shape(shape: str | None) -> str | Board | None:
    from akari.setter.shapes import SHAPES, read_mask

    if shape is None or shape in SHAPES or not Path(shape).exists():
        return shape
    try:
        return read_mask(Path(shape).read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError, RequestError) as error:
        raise InputError(f"{shape}: cannot read the mask: {error}") from error
