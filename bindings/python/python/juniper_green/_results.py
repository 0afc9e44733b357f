"""Results. Their attributes are the fields of the command's JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from ._rules import Rules

Record: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Result:
    def to_dict(self) -> Record:
        """Its fields as plain values, nested as in the JSON."""
        return {key: _plain(value) for key, value in vars(self).items()}

    def to_records(self) -> list[Record]:
        """Rows for `pandas.DataFrame`. Here there is one, with the rules spread out."""
        record = self.to_dict()
        return [record.pop("rules", {}) | record]


def _plain(value: Any) -> Any:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return dict(value) if isinstance(value, Rules) else value


R = TypeVar("R", bound=Result)


class Records(list[R]):
    """A list of results."""

    def to_records(self) -> list[Record]:
        """A row for each, for `pandas.DataFrame`."""
        return [record for result in self for record in result.to_records()]


@dataclass(frozen=True)
class Rate(Result):
    """A share from 0 to 1, with its 95% interval and the number of things counted."""

    value: float
    low: float
    high: float
    count: int

    def __str__(self) -> str:
        return f"{self.value:.1%} ({100 * self.low:.1f}-{100 * self.high:.1f})"


@dataclass(frozen=True)
class Rates(Result):
    def to_records(self) -> list[Record]:
        """A row for each rate: its `metric`, `value`, `low`, `high` and `count`."""
        return [
            {"metric": name} | rate.to_dict()
            for name, rate in self._named()
            if isinstance(rate, Rate)
        ]

    def _named(self) -> Iterator[tuple[str, Any]]:
        yield from vars(self).items()


@dataclass(frozen=True)
class Solution(Result):
    """The truth about one position."""

    to_move: str
    winner: str
    """Who wins with best play: "first" or "second"."""
    winning_moves: list[int]
    losing_moves: list[int]
    matching: int
    """The number of pairs in a maximum matching of the free cards."""
    pairs: list[list[int]] | None = None
    """With a certificate: such a matching."""
    barrier: list[int] | None = None
    """With a certificate: the cards whose removal shows that none is larger."""


@dataclass(frozen=True)
class Mistake(Result):
    """A losing card, taken where another would have won."""

    rules: Rules
    moves: list[int]
    card: int
    winning_moves: list[int]
    depth: int | None


@dataclass(frozen=True)
class Grade(Rates):
    """How well an agent knows the game. A rate is None where nothing was counted."""

    accuracy: Rate | None
    """The share of decisive positions in which it takes a winning card."""
    chance: Rate | None
    """The accuracy of a random legal card."""
    accuracy_by_stage: list[Rate | None]
    """In the first, middle and last third of the game."""
    conversion: Rate | None
    """The share of won games that it goes on to win against the solver."""
    conversion_first: Rate | None
    conversion_second: Rate | None
    conversion_varied: Rate | None
    """Conversion against a defender that varies its moves."""
    opening_accuracy: Rate | None
    """How often its first card wins, on a board where some do and some do not."""
    exploitability: Rate | None = None
    """With a hunt: the share of openings after which it was led into a blunder."""
    exploits: list[list[int]] | None = None
    """With a hunt: a game for each such opening, ending in the blunder."""
    accuracy_lead: Rate | None = None
    """With a baseline: its accuracy less the baseline's, on the same positions."""
    accuracy_by_depth: list[Rate | None] | None = None
    """With mistakes: at each depth from 1, and last at all that are deeper."""
    mistakes: Records[Mistake] | None = field(default=None, repr=False)
    """With mistakes: every miss in the sample."""

    def _named(self) -> Iterator[tuple[str, Any]]:
        yield from super()._named()
        stages = ["accuracy_early", "accuracy_middle", "accuracy_late"]
        yield from zip(stages, self.accuracy_by_stage, strict=True)
        *by_depth, deeper = self.accuracy_by_depth or [None]
        for depth, rate in enumerate(by_depth, 1):
            yield f"accuracy_depth_{depth}", rate
        yield "accuracy_deeper", deeper


@dataclass(frozen=True)
class Match(Rates):
    """The result of a match, from the first agent's point of view."""

    games: int
    distinct_games: int
    win_rate: Rate
    """The share won, with every start and seat weighing the same."""
    win_rate_first: Rate | None
    win_rate_second: Rate | None
    blunder_rate: Rate | None
    """The share of losing cards, of the moves with both kinds on offer."""
    opponent_blunder_rate: Rate | None
    win_rate_won_starts: Rate | None
    """The win rate when it began on the side that should win."""
    win_rate_lost_starts: Rate | None


@dataclass(frozen=True)
class Certification(Result):
    """Whether an agent beats every defence."""

    verdict: str
    """One of "proven", "refuted" and "undecided"."""
    seat: str
    """The side that should win, which the agent took."""
    positions: int
    line: list[int] | None = None
    """If refuted: the whole game up to and including the blunder."""


@dataclass(frozen=True)
class AnalysedCard(Result):
    """One legal card. A field is None where the agent has no such thing."""

    card: int
    wins: bool
    prior: float | None
    value: float | None
    """From 0 to 1, for whoever takes the card."""
    visits: int | None
    score: float | None


@dataclass(frozen=True)
class Analysis(Result):
    """An agent's view of a position, beside the truth."""

    choice: int
    cards: Records[AnalysedCard]

    def to_records(self) -> list[Record]:
        """A row for each legal card, which also says whether it is `chosen`."""
        records = self.cards.to_records()
        return [row | {"chosen": row["card"] == self.choice} for row in records]


@dataclass(frozen=True)
class LabelledPosition(Result):
    """A position with the truth about it."""

    rules: Rules
    moves: list[int]
    legal: list[int]
    winning_moves: list[int]
    stage: str
    depth: int | None
    """The least number of the mover's own cards that forces the win, if few do."""
