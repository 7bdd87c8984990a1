"""Saved games as files, and the seats that their `meta` describes."""

import json
import os
from pathlib import Path
from typing import Any

from cardtable.bots import Bot
from cardtable.errors import BadRecord
from cardtable.match import Match, checked_seed
from cardtable.record import MAX_BYTES, write_record
from cardtable.terminal.text import printable

_LONGEST_NAME = 30


def read_file(path: Path) -> bytes:
    """Reads only as much as shows that a file is too large to be a record."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(str(path), f"cannot be read. {error.strerror}.") from error


def check_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise BadRecord(str(path), "already exists. Choose another name, or play on from it with --resume.")


def write_file(path: Path, match: Match) -> None:
    """Replaces the file in one step, so that an interruption cannot spoil it."""
    meta = match.meta = match.meta or {}
    version = meta.get("version")
    meta["version"] = version + 1 if isinstance(version, int) else 1
    if os.path.exists(path) and not os.path.isfile(path):
        raise BadRecord(str(path), "is not an ordinary file, so the game cannot be saved there.")
    try:
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_text(json.dumps(write_record(match)) + "\n", encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        problem = error.strerror if isinstance(error, OSError) else "That is not a file's name"
        raise BadRecord(str(path), f"cannot be written. {problem}.") from error


def names(match: Match) -> list[str]:
    """A name for each seat that is safe to print, whatever the file holds."""
    given = [seat.get("name") for seat in _seats(match) or [{}] * match.config.players]
    cleaned = [printable(name).strip()[:_LONGEST_NAME] if isinstance(name, str) else "" for name in given]
    return [name or f"Player {seat + 1}" for seat, name in enumerate(cleaned)]


def bots(match: Match) -> list[Bot | None]:
    """The bot in each seat, or None for a person."""
    seated: list[Bot | None] = []
    for seat in _seats(match):
        bot = seat.get("bot")
        if bot is not None and not (isinstance(bot, dict) and isinstance(bot.get("level"), str)):
            raise BadRecord("meta.seats", "has a bot with no level.")
        seated.append(match.spec.make_bot(bot["level"], checked_seed(bot.get("seed"))) if bot else None)
    return seated


def _seats(match: Match) -> list[dict[str, Any]]:
    """One entry for each seat, or none if the record does not describe them all."""
    seats = (match.meta or {}).get("seats")
    if isinstance(seats, list) and len(seats) == match.config.players:
        return [seat if isinstance(seat, dict) else {} for seat in seats]
    return []
