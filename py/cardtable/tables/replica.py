"""One device's copy of a table's pages, and what it knows of its own part there."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from cardtable.core.errors import IllegalMove
from cardtable.core.words import msg
from cardtable.tables.ledger import Listing, read_ledger
from cardtable.tables.pages import FULL_PAGE, NOTICES, PEOPLE, TALK, Page
from cardtable.tables.people import Roster
from cardtable.tables.rows import Fact, Remark

#: The kinds of notice that say only that someone is new.
ARRIVALS = ("added", "joined")

_roster_on = lru_cache(maxsize=32)(lambda page: Roster(page.rows))


@dataclass
class Membership:
    code: str
    #: What the table calls this device, and its throw-away signing key.
    device: str = field(default_factory=lambda: os.urandom(3).hex())
    key: str = field(default_factory=lambda: os.urandom(32).hex())
    #: The ids of the people whose device this is.
    people: list[str] = field(default_factory=list)
    #: For a game that was a save under protocol 1, that save's id.
    former_ids: dict[str, str] = field(default_factory=dict)
    #: The game that each deal link began.
    links: dict[str, str] = field(default_factory=dict)
    #: Whether the table is kept only until it has sent its last word.
    is_leaving: bool = False


class Replica:
    def __init__(self, member: Membership, clock: Callable[[], float] = time.time) -> None:
        self.member = member
        self.pages: dict[str, Page] = {}
        #: The pages that were changed here, and that no relay is known to hold.
        self.unsent: set[str] = set()
        #: The remarks and notices that have been seen here.
        self.seen: set[str] = set()
        #: Whether some relay answers.
        self.is_online = False
        self._clock = clock

    def __getitem__(self, name: str) -> Page:
        return self.pages.get(name) or Page(name)

    @property
    def now(self) -> int:
        """In milliseconds since 1970."""
        return int(self._clock() * 1000)

    @property
    def today(self) -> str:
        return time.strftime("%Y-%m-%d", time.localtime(self._clock()))

    @property
    def roster(self) -> Roster:
        return _roster_on(self[PEOPLE])

    @cached_property
    def ledger(self) -> dict[str, Listing]:
        return read_ledger(self.pages[name] for name in sorted(self.pages) if name.startswith("ledger/"))

    @property
    def own_people(self) -> list[str]:
        roster = self.roster
        return [id for id in dict.fromkeys(map(roster.real, self.member.people)) if id in roster.people]

    @property
    def speaker(self) -> str:
        """Whom the others are told of, when something is done at this device."""
        return next(iter(self.own_people), "")

    def keep(self, page: Page) -> None:
        self.pages[page.name] = page
        if page.name.startswith("ledger/"):
            vars(self).pop("ledger", None)

    def merge(self, name: str, rows: Iterable[Any]) -> bool:
        """Gives whether the rows added anything."""
        before = self[name]
        after = before.merged(rows)
        if after is not before:
            self.keep(after)
        return after is not before

    def write(self, name: str, rows: Iterable[Any]) -> None:
        if self.merge(name, rows):
            self.unsent.add(name)

    def write_if_room(self, name: str, rows: list[Any]) -> None:
        if len(self[name].merged(rows).text) > max(FULL_PAGE, len(self[name].text)):
            raise IllegalMove(msg("The table has no room for more changes of this kind."), "full")
        self.write(name, rows)

    def later_than(self, clocks: Iterable[int]) -> int:
        """Now, unless a device whose clock is ahead has written since."""
        return max(self.now, max(clocks, default=0) + 1)

    def state(self, name: str, facts: dict[str, str]) -> None:
        clock = self.later_than(fact.clock for fact in self[name].rows if fact.key in facts)
        self.write_if_room(name, [Fact(key, clock, value) for key, value in facts.items()])

    def remark(self, name: str, by: str, kind: str, text: str) -> None:
        at = self.later_than(remark.at for remark in self[name].rows)
        self.write(name, [Remark(at, self.member.device, by, kind, text)])

    def see_passing_news(self) -> None:
        """A move answers a nudge, and after one it is no news that someone has come."""
        remarks = (*self[TALK].rows, *self[NOTICES].rows)
        self.seen |= {remark.id for remark in remarks if remark.kind in ("nudge", *ARRIVALS)}

    def tell(self, kind: str, *about: str) -> None:
        """Gives everyone notice of something done here."""
        self.remark(NOTICES, self.speaker, kind, " ".join(about))
