"""The ledger: a line for every game that was ever begun at the table, with how it ended."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from cardtable.tables.pages import GAME_ID, Page, damaged
from cardtable.tables.rows import Fact

GAMES_A_PAGE = 25
MOST_GAMES = 10_000

#: A game that nobody will finish is put aside, and a wrong result is struck out.
Mark = Literal["", "aside", "struck"]

_KEY = re.compile(f"({GAME_ID})(/outcome|/mark)?")
_SCORES = r"-?\d{1,9}(?:,-?\d{1,9})+"
_OUTCOME = re.compile(
    rf"(\d{{1,14}}) (\d{{4}}-(?:0[1-9]|1[0-2])-[0-3]\d) ([\w,]+) ({_SCORES}) (\d(?:,\d)*)"
    r"(?: ([0-7](?:,[0-7])*)| (pad))?",
    re.A,
)


class Outcome(NamedTuple):
    #: Who made most of each seat's moves; empty where bots did.
    people: tuple[str, ...]
    #: By side.
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def sides(self) -> list[tuple[str, ...]]:
        return [self.people[side :: len(self.scores)] for side in range(len(self.scores))]

    def spelled(self, at: int, day: str, bots: Iterable[int] = (), *, is_from_pad: bool = False) -> str:
        parts = [",".join(map(str, part)) for part in (*self, bots)]
        return " ".join([str(at), day, *parts]).rstrip() + " pad" * is_from_pad


class Listing(NamedTuple):
    id: str
    #: The name of the page that it is on.
    page: str
    game: str = ""
    begun: int = 0
    outcome: Outcome | None = None
    #: How many moves were known to the device that filed the outcome, or that took it back.
    known: int = 0
    ended: int = 0
    #: The date where it ended, so that every device puts it in one year.
    day: str = ""
    #: The seats that were bots' own at the end.
    bots: tuple[int, ...] = ()
    is_from_pad: bool = False
    mark: str = ""
    marked: int = 0
    marked_by: str = ""

    @property
    def is_open(self) -> bool:
        return not self.outcome and self.mark != "aside"

    @property
    def closed(self) -> int:
        """When it ended or was put aside."""
        return self.ended if self.outcome else self.marked

    @property
    def counts(self) -> bool:
        return self.outcome is not None and self.mark != "struck"


def ledger_page(number: int) -> str:
    return f"ledger/{number}"


def _fields(part: str | None, fact: Fact) -> dict[str, Any]:
    """What one fact says of its listing."""
    if part is None:
        return {"game": fact.value, "begun": fact.clock}
    if part == "/mark":
        mark, _, by = fact.value.partition(" ")
        return {"mark": mark, "marked": fact.clock, "marked_by": by}
    if not fact.value:
        return {"known": fact.clock}
    found = _OUTCOME.fullmatch(fact.value)
    if not found:
        raise damaged()
    at, day, people, scores, winners, bots, pad = found.groups()
    try:
        date.fromisoformat(day)
    except ValueError:
        raise damaged() from None
    outcome = Outcome(tuple(people.split(",")), _numbers(scores), _numbers(winners))
    if len(outcome.people) % len(outcome.scores) or max(outcome.winners) >= len(outcome.scores):
        raise damaged()
    ending = {"outcome": outcome, "known": fact.clock, "ended": int(at), "day": day}
    return {**ending, "bots": _numbers(bots), "is_from_pad": bool(pad)}


def _numbers(text: str | None) -> tuple[int, ...]:
    return tuple(map(int, text.split(","))) if text else ()


@lru_cache(maxsize=1024)
def listings_on(page: Page) -> dict[str, Listing]:
    """Raises BadRecord for an outcome that cannot be read."""
    fields: dict[str, dict[str, Any]] = {}
    for fact in page.rows:
        if found := _KEY.fullmatch(fact.key):
            fields.setdefault(found[1], {}).update(_fields(found[2], fact))
    return {id: Listing(id, page.name, **each) for id, each in fields.items()}


def read_ledger(pages: Iterable[Page]) -> dict[str, Listing]:
    """By id, the earliest first."""
    listings: dict[str, Listing] = {}
    homes: dict[str, list[Page]] = {}
    for page in pages:
        for id, listing in listings_on(page).items():
            homes.setdefault(id, []).append(page)
            if len(homes[id]) > 1:
                # Two devices began one rematch, and disagreed on which page had room.
                facts = [fact for home in homes[id] for fact in home.rows if fact.key.startswith(id)]
                listing = listings_on(Page(homes[id][0].name, facts))[id]
            listings[id] = listing
    return {each.id: each for each in sorted(listings.values(), key=lambda each: (each.begun, each.id))}
