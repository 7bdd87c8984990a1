"""Records: a whole game as its seed and moves."""

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from cardtable.errors import BadRecord, IllegalMove, quoted, whole_number
from cardtable.games import find_game
from cardtable.match import Match, make_config

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
MAX_DEPTH = 32

_KEYS = ("format", "game", "revision", "players", "seed", "rules", "position", "moves", "meta")


def write_record(match: Match) -> dict[str, Any]:
    config = match.config
    record: dict[str, Any] = {
        "format": FORMAT,
        "game": config.game,
        "revision": config.revision,
        "players": config.players,
        "seed": config.seed,
        "rules": deepcopy(config.rules),
    }
    if match.position is not None:
        record["position"] = deepcopy(match.position)
    record["moves"] = [[turn.seat, turn.move] for turn in match.history]
    if match.meta is not None:
        record["meta"] = deepcopy(match.meta)
    return record


def read_record(given: object) -> Match:
    """The game that a record describes, with every move checked and played."""
    match, moves = open_record(given)
    for number, (seat, move) in enumerate(moves, 1):
        play_recorded(match, number, seat, move)
    return match


def open_record(given: object) -> tuple[Match, list[tuple[int, str]]]:
    """The game at its start, and the moves that are still to be played."""
    record = _as_object(given)
    if "saves" in record:
        raise BadRecord("record", "is a whole backup. Import it on the page, or use one of its saves.")
    _check_version("format", record.get("format"), FORMAT)
    spec = find_game(record.get("game"))
    revision = _check_version("revision", record.get("revision", 1), spec.revision)
    for key in record:
        if key not in _KEYS:
            raise BadRecord("record", f"has an unknown key, {quoted(key)}.")
    moves = _moves(record.get("moves"))
    if record.get("seed") is None and record.get("position") is None and moves:
        raise BadRecord("seed", "is missing, so the cards cannot be dealt again.")
    config = make_config(spec, record.get("players"), record.get("seed"), record.get("rules"), revision)
    match = Match(spec, config, record.get("position"))
    meta = record.get("meta")
    if meta is not None and not isinstance(meta, dict):
        raise BadRecord("meta", f"must be an object, not {quoted(meta)}.")
    match.meta = deepcopy(meta)
    return match, moves


def play_recorded(match: Match, number: int, seat: int, move: str) -> None:
    try:
        match.play(seat, move)
    except (IllegalMove, BadRecord) as error:
        raise BadRecord("moves", f"move {number}, {quoted(move)}, cannot be played. {error}") from error


def _as_object(given: object) -> Mapping[Any, Any]:
    record = _parsed(given) if isinstance(given, str | bytes) else given
    if not isinstance(record, Mapping):
        raise BadRecord("record", f"must be a JSON object, not {quoted(record)}.")
    moves = record.get("moves")
    if isinstance(moves, list | tuple) and len(moves) > MAX_MOVES:
        raise BadRecord("moves", f"there are more than {MAX_MOVES:,}.")
    _check_depth([value for key, value in record.items() if key != "moves"])
    try:
        # Python's parser lets NaN through, which no browser would read back.
        text = json.dumps(dict(record), ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise BadRecord("record", f"holds something that JSON cannot: {error}.") from error
    _check_size(text)
    return record


def _parsed(text: str | bytes) -> object:
    _check_size(text)
    try:
        # Given bytes, json finds UTF-8, UTF-16 and their byte order marks by itself.
        return json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise BadRecord("record", f"is not valid JSON: {error}.") from error


def _check_size(text: str | bytes) -> None:
    encoded = text[: MAX_BYTES + 1].encode("utf-8", "replace") if isinstance(text, str) else text
    if len(encoded) > MAX_BYTES:
        raise BadRecord("record", "is larger than 1 MB.")


def _check_depth(level: list[Any]) -> None:
    for _ in range(MAX_DEPTH):
        # Keyed by identity, so that a list which holds itself twice cannot double at each level.
        nested = {id(value): value for value in level if isinstance(value, dict | list | tuple)}
        if not nested:
            return
        level = [
            v for value in nested.values() for v in (value.values() if isinstance(value, dict) else value)
        ]
    raise _too_deep()


def _too_deep() -> BadRecord:
    return BadRecord("record", f"is nested more than {MAX_DEPTH} levels deep.")


def _check_version(field: str, value: object, newest: int) -> int:
    if value is None:
        raise BadRecord(field, "is missing, so this is not a Card Table record.")
    if type(value) is int and value > newest:
        raise BadRecord(
            field, f"{quoted(value)} comes from a newer version of Card Table. Update to open it."
        )
    return whole_number(field, value, 1, newest)


def _moves(given: object) -> list[tuple[int, str]]:
    if not isinstance(given, list | tuple):
        raise BadRecord("moves", f"must be a list of [seat, move] pairs, not {quoted(given)}.")
    for number, pair in enumerate(given, 1):
        if not (isinstance(pair, list | tuple) and len(pair) == 2):
            raise BadRecord("moves", f"move {number} must be a [seat, move] pair, not {quoted(pair)}.")
    return [(seat, move) for seat, move in given]
