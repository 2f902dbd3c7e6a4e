"""docs/formats.md is true. To remake its table: python -m tests.formats.test_docs"""

import doctest
import re
from pathlib import Path

from akari.formats.registry import FORMATS
from tests.formats.samples import refusal

PAGE = Path(__file__).parents[2] / "docs" / "formats.md"


def with_table(page):
    rows = ["| Name | What it is | Written | Also holds |", "|---|---|---|---|"]
    for format in FORMATS:
        written = f"yes, `{format.extension}`" if format.writable else "no"
        rows.append(
            f"| `{format.name}` | {format.description} | {written} | {', '.join(format.holds)} |"
        )
    table = "\n".join(["", *rows, "", ""])
    return re.sub(r"(?s)(?<=test_docs -->\n).*(?=<!-- End of the table)", table, page)


def test_the_table_is_the_one_in_the_code():
    page = PAGE.read_text(encoding="utf-8")
    assert "| `puzzlink` | Link to" in page
    assert page == with_table(page)


def test_the_examples():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False)
    assert attempted
    assert not failed
    assert refusal("o 1\n- o", name="odd.txt") in PAGE.read_text(encoding="utf-8")


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
