"""What later releases must keep working."""

import dataclasses
import inspect
from pathlib import Path

import typer

import akari
from akari.cli.app import build_app
from akari.service.routes import ROUTES
from akari.setter.generator import Options

LISTED = Path(__file__).parent / "fixtures" / "public.txt"


def _python():
    for name in akari.__all__:
        thing = getattr(akari, name)
        yield f"akari.{name}"
        if inspect.isfunction(thing):
            for place, parameter in enumerate(inspect.signature(thing).parameters.values(), 1):
                keywords = (
                    Options.__annotations__ if parameter.name == "options" else [parameter.name]
                )
                where = f"{place}: " if parameter.kind == parameter.POSITIONAL_OR_KEYWORD else ""
                yield from (f"akari.{name}({where}{keyword})" for keyword in keywords)
        elif isinstance(thing, type) and not issubclass(thing, Exception):
            fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
            members = {*vars(thing), *(field.name for field in fields)}
            yield from (f"akari.{name}.{member}" for member in members if member[0] != "_")
    yield from (f"technique {technique.name}" for technique in akari.techniques())


def _flags():
    for name, command in typer.main.get_command(build_app()).commands.items():
        yield f"akari {name}"
        for parameter in command.params:
            yield from (f"akari {name} {flag}" for flag in parameter.opts if flag.startswith("-"))


def _routes():
    return (f"route /api/{name}" for name in ROUTES)


def surface():
    return sorted([*_python(), *_flags(), *_routes()])


def test_the_public_surface_is_the_listed_one():
    assert surface() == LISTED.read_text(encoding="utf-8").splitlines()
