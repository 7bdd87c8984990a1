"""The kinds of page, their merge, and the text in which they are stored and sent. No text is trusted."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from cardtable.core.errors import BadRecord
from cardtable.core.packing import pack, unpack
from cardtable.core.parsing import as_list, parse
from cardtable.core.words import msg
from cardtable.tables.codes import short_name
from cardtable.tables.rows import (
    Fact,
    Note,
    Remark,
    Stretch,
    latest_remarks,
    longest_stretches,
    standing_facts,
)

PROTOCOL = 2
PEOPLE, RULES, TALK, NOTICES, PRESENCE = "people", "rules", "talk", "notices", "presence"
GAME_ID = r"t-[0-9a-f]{12}"
MOST_REMARKS, MOST_NOTICES = 20, 40

#: A device adds nothing to a page beyond this, so that its event stays under 16 KB.
FULL_PAGE = 9000
#: Pages that were filled apart may merge into a longer one.
_LONGEST_TEXT = 40_000
_LONGEST_BODY = 200_000


class NeedsUpdate(BadRecord):
    """Someone at the table has a newer version, whose protocol or rules this one lacks."""

    def __init__(self) -> None:
        plain = msg("Someone at this table has a newer version of Card Table. Update yours to play.")
        super().__init__("protocol", "is newer.", plain)


class _Kind(NamedTuple):
    names: re.Pattern[str]
    row: Any
    #: Picks the rows that stand, in order. Picking twice, or from parts first, must come to the same.
    keep: Callable[[Iterable[Any]], list[Any]]
    #: How long relays are asked to keep it.
    days: int


_KINDS = (
    _Kind(re.compile(rf"{PEOPLE}|{RULES}|ledger/(0|[1-9]\d{{0,2}})", re.A), Fact, standing_facts, 400),
    _Kind(re.compile(f"seats/{GAME_ID}"), Note, sorted, 60),
    _Kind(re.compile(rf"moves/{GAME_ID}/(0|[1-9]\d{{0,3}})", re.A), Stretch, longest_stretches, 60),
    _Kind(re.compile(TALK), Remark, partial(latest_remarks, most=MOST_REMARKS), 60),
    _Kind(re.compile(f"{NOTICES}|{PRESENCE}"), Remark, partial(latest_remarks, most=MOST_NOTICES), 60),
)


def damaged() -> BadRecord:
    return BadRecord("page", "is damaged.", msg("What it holds of its table is damaged."))


def _kind_of(name: str) -> _Kind:
    for kind in _KINDS:
        if kind.names.fullmatch(name):
            return kind
    raise damaged()


class Page:
    """It never changes. No text in its rows has a tab or a line break."""

    def __init__(self, name: str, rows: Iterable[Any] = ()) -> None:
        self.name = name
        self._kind = _kind_of(name)
        self.days = self._kind.days
        self.rows = tuple(self._kind.keep(set(rows)))

    def merged(self, rows: Iterable[Any]) -> "Page":
        """Commutative, associative and idempotent. It is this very page if the rows add nothing."""
        merged = Page(self.name, [*self.rows, *rows])
        return self if merged.rows == self.rows else merged

    @cached_property
    def _body(self) -> str:
        return "\n".join("\t".join(map(str, row)) for row in self.rows)

    @cached_property
    def digest(self) -> str:
        """The same for equal pages, and for no others."""
        return short_name(self.name, self._body, 16)

    @cached_property
    def text(self) -> str:
        return pack([PROTOCOL, self.name, self._body])


def read_page(text: str) -> Page:
    """Raises BadRecord if it has the wrong shape. What its rows mean is still to be checked."""
    parts = as_list(parse(unpack(text, _LONGEST_TEXT)))
    if parts and type(parts[0]) is int and parts[0] > PROTOCOL:
        raise NeedsUpdate
    if [type(part) for part in parts] != [int, str, str] or parts[0] != PROTOCOL:
        raise damaged()
    _, name, body = parts
    row = _kind_of(name).row
    readers = [_count if kind is int else str for kind in row.__annotations__.values()]
    try:
        if len(body.encode()) > _LONGEST_BODY:
            raise damaged()
        lines = [line.split("\t") for line in body.split("\n") if line]
        columns = zip(readers, zip(*lines, strict=True), strict=True)
        page = Page(name, map(row, *[map(read, column) for read, column in columns]) if lines else ())
    except ValueError as error:
        raise damaged() from error
    if page._body == body:
        # Packing it again would take longer than all the rest.
        page.text = text
    return page


#: A table's history and the table itself are read from the same texts.
read_stored_page = lru_cache(maxsize=512)(read_page)


def _count(text: str) -> int:
    """Short enough for a browser to hold exactly."""
    if not text.isdecimal() or len(text) > 14:
        raise ValueError(text)
    return int(text)
