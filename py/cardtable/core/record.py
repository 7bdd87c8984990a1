"""Records: a whole game as its seed and moves."""

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NotRequired, TypedDict

from cardtable.core.errors import NOT_OURS, BadRecord, IllegalMove, quoted, whole_number
from cardtable.core.match import MAX_MOVES, Match, make_config
from cardtable.core.options import Rules
from cardtable.core.parsing import check_depth, parse
from cardtable.core.spec import GameSpec
from cardtable.core.words import in_a_row, msg, plural, typed

FORMAT = 1
#: Room for the most moves that a match allows, at 28 bytes each. They average under 20.
MAX_BYTES = 10_000_000

_KEYS = ("format", "game", "revision", "players", "seed", "rules", "position", "moves", "meta")


class Record(TypedDict):
    format: int
    game: str
    revision: int
    players: int
    #: None only in a save that the first release stored before its engine had dealt.
    seed: str | None
    rules: Rules
    position: NotRequired[dict[str, Any]]
    #: Pairs of a seat and a move.
    moves: list[list[Any]]


def bare_record(match: Match) -> Record:
    """The record without its `meta`. It shares its rules and position with the match."""
    config = match.config
    record = Record(
        format=FORMAT,
        game=config.game,
        revision=config.revision,
        players=config.players,
        seed=config.seed,
        rules=config.rules,
        moves=[[made.seat, made.move] for made in match.history],
    )
    if match.position is not None:
        record["position"] = match.position
    return record


def write_record(match: Match) -> dict[str, Any]:
    """The caller's own copy."""
    record = {**bare_record(match), **({} if match.meta is None else {"meta": match.meta})}
    return {key: value if key == "moves" else deepcopy(value) for key, value in record.items()}


def checked_record(given: object) -> Mapping[Any, Any]:
    """A record of a size and format that can be read, from a dict or from JSON."""
    record = _as_object(given)
    if "saves" in record:
        raise BadRecord("record", "is a whole backup. Import it on the page, or use one of its saves.")
    check_version("format", record.get("format"), FORMAT)
    return record


def at_its_start(spec: GameSpec, record: Mapping[Any, Any]) -> tuple[Match, list[tuple[int, str]]]:
    """A checked record's game before its first move, and the moves that are still to be played."""
    revision = check_version("revision", record.get("revision", 1), spec.revision)
    for key in record:
        if key not in _KEYS:
            plain = msg(
                "It has a part, {name}, that this version of Card Table does not know.",
                name=typed(quoted(key)),
            )
            raise BadRecord("record", f"has an unknown key, {quoted(key)}.", plain)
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
        broken = msg("Its move {number} breaks the rules.", number=str(number))
        plain = in_a_row([broken, error.words]) if isinstance(error, IllegalMove) else broken
        problem = f"move {number}, {quoted(move)}, cannot be played. {error}"
        raise BadRecord("moves", problem, plain) from error


def as_json(value: object) -> str:
    """Text that any browser can read back, of no more than a record's size and depth."""
    # A record's moves are checked one by one, and are most of it.
    check_depth({**value, "moves": None} if isinstance(value, dict) else value)
    try:
        # Python's parser lets NaN through.
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise BadRecord("record", f"holds something that JSON cannot: {error}.") from error
    _check_size(text)
    return text


def check_version(field: str, value: object, newest: int) -> int:
    if value is None:
        raise BadRecord(field, "is missing, so this is not a Card Table record.")
    if type(value) is int and value > newest:
        problem = f"{quoted(value)} comes from a newer version of Card Table. Update to open it."
        raise BadRecord(
            field, problem, msg("It comes from a newer version of Card Table. Update to open it.")
        )
    return whole_number(field, value, 1, newest)


def _as_object(given: object) -> Mapping[Any, Any]:
    record = given
    if isinstance(given, str | bytes):
        _check_size(given)
        record = parse(given.lstrip("\ufeff") if isinstance(given, str) else given)
    if not isinstance(record, Mapping):
        raise BadRecord("record", f"must be a JSON object, not {quoted(record)}.", NOT_OURS)
    moves = record.get("moves")
    if isinstance(moves, list | tuple) and len(moves) > MAX_MOVES:
        raise BadRecord(
            "moves",
            f"there are more than {MAX_MOVES:,}.",
            plural("It has more than {count} move.", "It has more than {count} moves.", MAX_MOVES),
        )
    as_json(dict(record))
    return record


def _check_size(text: str | bytes) -> None:
    encoded = text[: MAX_BYTES + 1].encode("utf-8", "replace") if isinstance(text, str) else text
    if len(encoded) > MAX_BYTES:
        raise BadRecord(
            "record", "is larger than 10 MB.", msg("It is larger than 10 MB, which is more than any game.")
        )


def _moves(given: object) -> list[tuple[int, str]]:
    if not isinstance(given, list | tuple):
        raise BadRecord("moves", f"must be a list of [seat, move] pairs, not {quoted(given)}.")
    for number, pair in enumerate(given, 1):
        if not (isinstance(pair, list | tuple) and len(pair) == 2):
            raise BadRecord("moves", f"move {number} must be a [seat, move] pair, not {quoted(pair)}.")
    return [(seat, move) for seat, move in given]
