"""What is known of one technique."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from akari.model.board import Board
from akari.model.ratings import Level

Form = Literal["pattern", "count", "squeeze", "split", "cul-de-sac", "invariant"]
_QUESTIONS = {
    "pattern": "Where can a bulb for it go, and would one elsewhere spoil that?",
    "count": "How many bulbs are needed there in all, and how many can fit?",
    "squeeze": "Which bulb would leave too little room for the bulbs needed there?",
    "split": "Try each way to give it a bulb. What do the ways agree on?",
    "cul-de-sac": "Try a {mark} that makes a difference there, and follow what it forces.",
    "invariant": "Try a cell both as a bulb and as a dot. What follows both times?",
}


@dataclass(frozen=True, slots=True)
class Technique:
    """A way to reason. `case` is its number among Tomaiuolo's ten; `cost` is for rating."""

    name: str
    title: str
    case: int | None
    level: Level
    cost: int
    description: str
    _example: str = field(repr=False)
    argument: Form = field(repr=False)
    """Its form, which decides how it is told."""
    _: KW_ONLY
    sentence: str = field(default="", repr=False)
    """What is said of a pattern. Each {name} is a phrase of tutor/sentences.py."""
    asks: str = field(default="", repr=False)
    """Its `question`, if that of its form will not do."""
    joint: bool = field(default=False, repr=False)
    """A pattern that starts from all of its premises together, and not from the first."""
    needs: int | None = field(default=None, repr=False)
    """How many of its premises need bulbs, if not all. The clues after those only forbid them."""
    trivial: bool = field(default=False, repr=False)
    """It is too plain to be a hint by itself."""
    short_cut: bool = field(default=False, repr=False)
    """It is easy to see, but a puzzle that cannot do without it is rated higher."""
    rivals: tuple[str, ...] = field(default=(), repr=False)
    """The techniques that are told in its place when they are as short."""
    rated: bool = field(default=True, repr=False)
    """Rating and generating use it. A new technique would change scores and seeds if it were."""

    @property
    def example(self) -> Board:
        """A position in which this technique makes the next step."""
        return Board(self._example)

    @property
    def label(self) -> str:
        """The title, with the case's number if it has one."""
        return f"{self.title} (case {self.case})" if self.case else self.title

    @property
    def question(self) -> str:
        """What leads a player to it without stating it. {mark} stands for what is supposed."""
        return self.asks or _QUESTIONS[self.argument]

    @property
    def branches(self) -> bool:
        """Whether it supposes something, and follows that through."""
        return self.argument in ("split", "cul-de-sac", "invariant")

    def __str__(self) -> str:
        return f"{self.title}: {self.description}"

    def to_json(self) -> dict[str, Any]:
        keys = ("name", "title", "case", "level", "cost", "description")
        return {key: getattr(self, key) for key in keys}
