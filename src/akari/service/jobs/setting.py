"""New puzzles and drills, and what a setter wants to know."""

from akari.service.fields import Fields
from akari.service.jobs import Json
from akari.setter import drills, generator, inspection
from akari.setter.request import levels_for
from akari.tutor import solving


def levels(fields: Fields) -> Json:
    return {"levels": levels_for(*fields.size())}


def daily(fields: Fields) -> Json:
    return generator.daily(fields.required("date", str), timeout=fields.seconds).to_json()


def generate(fields: Fields) -> Json:
    pattern = fields.board("pattern") if "pattern" in fields else None
    return generator.generate(
        fields.size() if pattern is None else None,
        fields.optional("level", str, None),
        walls=fields.optional("walls", int, None),
        shape=fields.optional("shape", str, None),
        pattern=pattern,
        numbers=fields.optional("numbers", bool, True),
        seed=fields.optional("seed", int, None),
        timeout=fields.seconds,
    ).to_json()


def solve(fields: Fields) -> Json:
    return solving.solve(fields.board(), timeout=fields.seconds).to_json()


def inspect(fields: Fields) -> Json:
    return inspection.inspect(fields.board(), timeout=fields.seconds).to_json()


def drill(fields: Fields) -> Json:
    seed = fields.optional("seed", int, generator.new_seed())
    return drills.drill(fields.required("technique", str), seed, timeout=fields.seconds).to_json()
