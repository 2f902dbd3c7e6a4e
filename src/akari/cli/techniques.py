"""`akari techniques`."""

import sys

import akari
from akari.cli.options import Json
from akari.cli.sources import json_line


def command(as_json: Json = False) -> None:
    """List every technique, easiest first, with its case number, level and cost.

    Example: akari techniques
    """
    if as_json:
        print(*(json_line(technique.to_json()) for technique in akari.techniques()), sep="\n")
        return
    from rich.console import Console
    from rich.table import Column, Table

    names = Column("Name", no_wrap=True)
    numbers = {title: Column(title, justify="right") for title in ("Case", "Cost")}
    table = Table(names, numbers["Case"], "Level", numbers["Cost"], "What it says", box=None)
    for each in akari.techniques():
        table.add_row(each.name, str(each.case or ""), each.level, str(each.cost), each.description)
    Console(width=None if sys.stdout.isatty() else 132).print(table)
