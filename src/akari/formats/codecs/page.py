"""Saved web pages: janko.at's data block, puzzle-light-up.com's task, or links to puzzles."""

import re
from collections.abc import Iterator
from html import unescape
from html.parser import HTMLParser

from akari.formats.codecs import janko, links, task
from akari.formats.text.lines import LineError, Lines, check_genre, whole
from akari.formats.text.prose import CREDITS
from akari.language import Message
from akari.model.board import Board
from akari.support.clock import check_time
from akari.support.errors import InputError


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.block: tuple[int, str] | None = None
        self.links: dict[str, None] = {}
        self._in_block = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        check_time()
        values = dict(attrs)
        self._in_block = tag == "script" and values.get("type") == "application/x-janko"
        link = values.get("href") or ""
        if tag == "a" and link.startswith("http") and links.is_link(link):
            self.links[link] = None

    def handle_data(self, data: str) -> None:
        if self._in_block and not self.block:
            self.block = (self.getpos()[0], data)


def _janko(data: str, first_line: int) -> Board:
    lines = Lines(iter(data.split("\n")))
    lines.skip_blanks()
    try:
        board = janko.read(lines)
    except LineError as error:
        error.line += first_line - 1
        raise
    return board.credited(**{key: unescape(getattr(board, key)) for key in CREDITS})


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    block = whole(lines)
    text = "\n".join(line.text for line in block)
    page = _Page()
    try:
        page.feed(text)
    except (AssertionError, ValueError) as error:
        raise InputError(Message("bad-html", cause=str(error))) from None
    if page.block and page.block[1].strip():
        return _janko(page.block[1], block[0].number + page.block[0] - 1)
    if task.IN_SCRIPT.search(text):
        # The site's sisters, one for each genre, write their tasks in much the same letters.
        sites = re.findall(r"puzzle-([a-z-]+)\.com", text)
        if sites and "light-up" not in sites:
            check_genre(sites[0])
        return task.decode(text)
    if page.links:
        return (board for link in page.links for board in links.boards_in(link))
    raise InputError(Message("page-without-puzzle"))
