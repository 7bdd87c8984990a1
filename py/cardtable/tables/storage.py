"""A table as a device stores it, under keys that start with `table.CODE`. docs/saves.md describes each."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.parsing import as_dict, as_list
from cardtable.tables import lines
from cardtable.tables.codes import short_name
from cardtable.tables.game import Game, bare
from cardtable.tables.pages import read_stored_page
from cardtable.tables.replica import Membership
from cardtable.tables.table import Table

TABLE = "table."


class TableSummary(TypedDict):
    """What the page must know of a table before Python is up."""

    name: str
    founder: str
    #: The day on which it was last used, in milliseconds since 1970.
    used: int
    #: The game that each `#/game/ID` leads to.
    games: dict[str, str]
    #: The game that each deal link resumes.
    links: dict[str, str]
    is_leaving: bool
    has_unsent: bool


def table_key(code: str) -> str:
    return TABLE + code


def texts_of(table: Table) -> dict[str, str]:
    """All that is to be stored. A table that is being left is stored until it has sent everything."""
    member, key = table.member, table_key(table.member.code)
    if not table.is_kept or (member.is_leaving and not table.unsent):
        return {}
    records: dict[str, object] = {key: {"format": 1, **asdict(member)}}
    records |= {f"{key}/game/{id}": mark for id, game in table.games.items() if (mark := _bookmark(game))}
    records[f"{key}/marks"] = {"unsent": sorted(table.unsent), "seen": sorted(table.seen), "used": table.used}
    records[f"{key}/summary"] = _summary(table)
    pages = {f"{key}/page/{name}": page.text for name, page in table.pages.items()}
    return pages | {name: json.dumps(record, separators=(",", ":")) for name, record in records.items()}


def load(table: Table, texts: Mapping[str, str | None]) -> None:
    """Takes in what is stored, or what another tab has changed there. Relays give back what is damaged."""
    key = table_key(table.member.code)
    if key in texts and texts[key] is None:
        table.is_kept = False
        return
    records: dict[str, dict[str, Any]] = {}
    for name, text in texts.items():
        if text is None or name.partition("/")[0] != key:
            continue
        table.is_kept = True
        with suppress(ValueError):
            if name.startswith(f"{key}/page/"):
                table.take_stored(read_stored_page(text))
            else:
                records[name.removeprefix(key)] = as_dict(json.loads(text))
    if "" in records:
        table.member = _membership(table.member, records[""])
    if marks := records.get("/marks"):
        table.unsent = set(_texts(marks.get("unsent"))) & table.pages.keys()
        table.seen |= set(_texts(marks.get("seen")))
        table.used = max(table.used, _count(marks.get("used")) or 0)
    table.follow()
    for id, game in table.games.items():
        if mark := records.get(f"/game/{id}"):
            _return_to(game, mark)


def _membership(fresh: Membership, stored: dict[str, Any]) -> Membership:
    device, key = str(stored.get("device")), str(stored.get("key"))
    if not (re.fullmatch("[0-9a-f]{6}", device) and re.fullmatch("[0-9a-f]{64}", key)):
        return fresh
    former_ids, links = (
        {k: str(v) for k, v in as_dict(stored.get(n)).items()} for n in ("former_ids", "links")
    )
    people = _texts(stored.get("people"))
    return Membership(fresh.code, device, key, people, former_ids, links, stored.get("is_leaving") is True)


def _summary(table: Table) -> TableSummary:
    member, roster = table.member, table.roster
    going = {id for id, listing in table.ledger.items() if listing.is_open}
    games = {id: id for id in sorted({*going, *table.games})}
    return {
        "name": roster["name"],
        "founder": roster["founder"] and roster.name(roster["founder"]),
        "used": table.used,
        "games": games | {former: id for id, former in member.former_ids.items() if id in games},
        "links": {link: id for link, id in member.links.items() if id in going},
        "is_leaving": member.is_leaving,
        "has_unsent": bool(table.unsent),
    }


def _bookmark(game: Game) -> dict[str, object]:
    mark = {"shown": game.shown, "lost": game.lost}
    draft = {"after": len(game.line), "check": _check(game.line), "draft": lines.spelled(game.draft)}
    return {name: value for name, value in mark.items() if value is not None} | (draft if game.draft else {})


def _return_to(game: Game, mark: dict[str, Any]) -> None:
    game.shown, game.lost = _count(mark.get("shown")), _count(mark.get("lost"))
    game.keep_draft(())
    if mark.get("after") == len(game.line) and mark.get("check") == _check(game.line):
        try:
            game.keep_draft(lines.entries_in(str(mark.get("draft"))))
            game.owes_bots = game.is_bot_to_move
        except BadRecord:
            game.keep_draft(())
    game.follow()


def _check(line: lines.Line) -> str:
    return short_name("draft", repr(bare(line[-lines.MOVES_A_PAGE :])))


def _texts(given: object) -> list[str]:
    return [each for each in as_list(given) if isinstance(each, str)]


def _count(given: object) -> int | None:
    return given if type(given) is int and given >= 0 else None
