"""Mangles each format's sample. For a long run: python -m tests.formats.fuzz SECONDS [SEED]"""

import random
import sys
import time
import warnings

from akari import formats
from akari.formats.codecs import penpa_link
from akari.formats.registry import FORMATS
from akari.model.board import Board
from akari.support.errors import InputError
from tests.formats.samples import JANKO_JSON, PLAYED, PUZZLEKIT_JSON, SAMPLES

TEXTS = {name: text for name, (text, _) in SAMPLES.items()} | {
    "janko JSON": JANKO_JSON,
    "puzzlekit JSON": PUZZLEKIT_JSON,
    "spaces": "5 5\n   \n 1@\n",
    "listed bulbs": "2 2\n.X\n..\n1\n1 1\n",
    "array": "g = {{6,1},{6,5}};\n['.1', '..']\n",
    "one-line pzprv3": "https://puzz.link/p?pzprv3/lightup/1/2/.%201/\npzprv3/akari/1/1/./info:{}\n",
    "Penpa+ drawing": "\n".join(penpa_link.unpack(formats.dumps(PLAYED, "penpa").split("p=")[1])),
}
PIECES = [
    *"\n\r\t \0,;|/:#%&?=\"'[]{}<>-._*+~@xXbwoz0123456789é館²٣\uff11\u2028\ud800",
    *["\n\n", "```", "null", "true", "1e999", "-1", "%2F", "9" * 30, "9" * 5000, "1000", "1001"],
]
OPTIONS = [{"format": format.name} for format in FORMATS]
OPTIONS += [{"symbols": "white=o,wall=-"}, {"symbols": "white=space"}, {"symbols": "bulb=1"}]


def mangled(text, chance):
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 0, 1, 1, 1, 2, 5, 20, len(text)])
        donor = chance.choice([text, chance.choice(list(TEXTS.values()))])
        at = chance.randint(0, len(donor))
        insert = chance.choice(
            [
                "",
                chance.choice(PIECES),
                chance.choice(PIECES),
                donor[at : at + chance.randint(1, 30)],
            ]
        )
        text = text[:start] + insert + text[end:]
    return text


def case(name, chance):
    data = mangled(TEXTS[name], chance)
    if name == "Penpa+ drawing":
        data = penpa_link.pack("edit", data.split("\n"))
    if chance.random() < 0.1:
        encoded = data.encode(chance.choice(["utf-8", "utf-16"]), "replace")
        data = encoded[: chance.randint(len(encoded) // 2, len(encoded))]
    own = {"format": name} if name in SAMPLES else {}
    return data, chance.choice([{}, {}, own, chance.choice(OPTIONS)])


def check(data, options):
    """Any input gives puzzles or our own errors, at least one, and comes to an end."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        count = 0
        for count, (place, board) in enumerate(formats.entries_in(data, **options), 1):
            assert count <= len(data) + 1
            assert isinstance(board, Board | InputError)
            if isinstance(board, Board):
                assert Board(board.grid) == board
            else:
                assert str(board).startswith(str(place))
        assert count


def main(seconds, seed="0"):
    chance = random.Random(seed)
    deadline, cases, faults = time.monotonic() + float(seconds), 0, {}
    while time.monotonic() < deadline:
        for name in TEXTS:
            data, options = case(name, chance)
            cases += 1
            try:
                check(data, options)
            except Exception as error:
                fault = repr(error)[:60]
                faults[fault] = min(faults.get(fault, (data, options)), (data, options), key=_size)
    for fault, example in faults.items():
        print(fault, example)
    print(f"{cases:,} cases, {len(faults)} kinds of fault")
    return bool(faults)


def _size(example):
    return len(example[0])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
