"""The catalogue and the source agree, and messages make sentences."""

import ast
import pickle
import re
from functools import cache
from pathlib import Path
from string import Formatter

import polib
import pytest

import akari
from akari.language import Listed, Message, Pointer, runs, sentences

PACKAGE = Path(akari.__file__).parent
ENTRIES = polib.pofile(str(PACKAGE / "language" / "en.po"))
IDS = {entry.msgid for entry in ENTRIES}


def texts(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


@cache
def nodes():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree)]


def ids_in(node):
    if isinstance(node, ast.IfExp):
        return ids_in(node.body) + ids_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_message_has_an_entry_and_the_arguments_for_it():
    calls = [
        (id, {keyword.arg for keyword in node.keywords})
        for node in nodes()
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in ("Message", "say", "go_on", "aside")
        for id in ids_in(node.args[0])
    ]
    assert len(calls) > 300
    assert {id for id, _ in calls} - IDS == set()
    for entry in ENTRIES:
        wanted = {name for text in texts(entry) for _, name, *_ in Formatter().parse(text) if name}
        wanted |= {"count"} if entry.msgid_plural else set()
        for id, given in calls:
            assert id != entry.msgid or None in given or wanted <= given, id


def test_every_entry_is_used_and_stands_once():
    assert len({(entry.msgid, entry.msgctxt) for entry in ENTRIES}) == len(ENTRIES)
    spelt = {node.value for node in nodes() if isinstance(node, ast.Constant)}
    shapes = (
        "".join(
            getattr(part, "value", None) if isinstance(part, ast.Constant) else ".*"
            for part in node.values
        )
        for node in nodes()
        if isinstance(node, ast.JoinedStr)
    )
    patterns = [
        each
        for each in shapes
        if re.fullmatch(r"([a-z-]|\.\*)+", each) and re.search("[a-z]", each)
    ]
    built = {id for id in IDS if any(re.fullmatch(pattern, id) for pattern in patterns)}
    assert (
        IDS
        - spelt
        - built
        - {f"{ways}-ways-{mark}" for ways in ("all", "working") for mark in ("bulb", "dot")}
        - {f"{depth}trial-{mark}" for depth in ("", "inner-") for mark in ("bulb", "dot")}
        == set()
    )


def test_no_message_speaks_of_the_command_line_on_a_page():
    on_pages = {entry.msgid: entry for entry in ENTRIES if not entry.msgctxt}
    flags = re.compile(r"`akari |--[a-z]")
    assert sum(bool(flags.search(entry.msgstr)) for entry in on_pages.values()) > 5
    on_pages |= {entry.msgid: entry for entry in ENTRIES if entry.msgctxt == "page"}
    assert [id for id, entry in on_pages.items() if any(map(flags.search, texts(entry)))] == []


def test_one_message_makes_a_frame_and_a_text():
    clue = Pointer(
        "premise",
        ((5, 3),),
        Message("ringed-clue", number="2"),
        Message("clue-at", number="2", cell="r6c4"),
    )
    said = Message("clues-need", clues=clue, bulbs=Message("more-bulbs", count=1), count=1)
    assert sentences(said) == "The 2 at r6c4 needs one more bulb."
    assert runs([said], "picture") == [("The ringed 2", clue), (" needs one more bulb.", None)]


def test_what_a_user_wrote_is_left_as_it_is():
    said = Message("at", place="{0} é.txt", cause=Listed([f"{{{n}}}" for n in range(12)]))
    assert sentences(said) == "{0} é.txt: {0}, {1}, {2}, {3}, {4}, {5} and 6 more"


def test_an_error_keeps_its_cause_and_its_place_in_another_process():
    try:
        akari.loads("..1\n.q.")
    except akari.InputError as error:
        copy = pickle.loads(pickle.dumps(error))
    assert str(copy).startswith("text:2: column 2: 'q' is not a cell; --symbols")
    assert copy.to_json()["error"].startswith("Line 2, column 2: 'q' is not a cell; for another")
    assert copy.to_json()["cause"]["id"] == "dialect-unknown"


def test_an_error_shows_programs_its_whole_line():
    with pytest.raises(akari.InputError) as raised:
        akari.loads("..\n...")
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        line = "text:2: column 3: row 2 has 3 cells, but should have 2"
        assert (error.args, repr(error)) == ((line,), f"InputError({line!r})")
