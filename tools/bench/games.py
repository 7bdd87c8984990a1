"""Games for the measurements to open."""

import json
from typing import Any

from playwright.sync_api import Page

import cardtable

Record = dict[str, Any]


def played_out(game: str, players: int, rules: dict[str, Any] | None = None) -> Record:
    """The record of a whole game between normal bots."""
    match = cardtable.new_game(game, players, "bench", rules)
    bot = cardtable.bot(game, "normal", "bench")
    while match.to_move:
        seat = match.to_move[0]
        match.play(seat, bot.choose(match.view(seat)))
    return match.record()


def as_save(id: str, record: Record, *, person: int | None, level: str = "normal") -> Record:
    """With bots in every seat but the person's."""
    seats = [
        {"name": "You"}
        if seat == person
        else {"name": f"Bot {seat}", "bot": {"level": level, "seed": "bench"}}
        for seat in range(record["players"])
    ]
    when = "2026-01-01T00:00:00.000Z"
    meta = {"id": id, "version": 1, "seats": seats, "created": when, "updated": when, "assisted": False}
    return {**record, "meta": meta}


def store(page: Page, id: str, record: Record, *, person: int | None, level: str = "normal") -> str:
    """Saves a game in the open page, and gives its address."""
    entry = [f"cardtable.save.{id}", json.dumps(as_save(id, record, person=person, level=level))]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)
    return f"#/game/{id}"


def set_pace(page: Page, pace: str) -> None:
    """Call before the first visit."""
    settings = json.dumps(json.dumps({"pace": pace, "sound": False}))
    page.add_init_script(f"if (origin !== 'null') localStorage.setItem('cardtable.settings', {settings})")
