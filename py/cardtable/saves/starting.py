"""Every way to begin a game. Each gives a save for the page to store."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypedDict

from cardtable.errors import BadRecord, whole_number
from cardtable.games import find_game
from cardtable.match import make_config
from cardtable.options import Rules
from cardtable.record import FORMAT, read_record
from cardtable.saves.links import read_deal
from cardtable.sessions.meta import Save
from cardtable.sessions.seats import ChosenSeat, alone_against, people, read_seats
from cardtable.sessions.session import Session, open_session
from cardtable.shuffle import fresh_seed
from cardtable.spec import USUAL_LEVEL, GameSpec


class Setup(TypedDict):
    """What the set-up form fills in."""

    game: str
    rules: Rules
    seats: list[ChosenSeat]
    open_hands: bool
    #: The game's own; copied to the save's meta.
    extra: dict[str, Any]


class SetupCheck(TypedDict):
    sides: list[list[int]]
    #: What is allowed but may disappoint.
    warnings: list[str]


def check_setup(setup: Setup) -> SetupCheck:
    """Raises BadRecord if the set-up cannot be played."""
    spec = find_game(setup["game"])
    config = make_config(spec, len(setup["seats"]), "", setup["rules"])
    if not people(read_seats(setup["seats"], spec, config.players)):
        raise BadRecord("seats", "has no person.", "At least one seat must be a person.")
    return {"sides": config.sides, "warnings": spec.warnings(config.players, config.rules)}


def solo_setup(spec: GameSpec, level: str = USUAL_LEVEL) -> Setup:
    seats = alone_against(level, spec.default_players)
    return {"game": spec.name, "rules": {}, "seats": seats, "open_hands": False, "extra": {}}


def from_setup(setup: Setup) -> Save:
    check_setup(setup)
    meta = {"open_hands": setup["open_hands"], "extra": setup["extra"]}
    return _dealt(setup["game"], setup["rules"], None, _with_bot_seeds(setup["seats"]), meta)


def from_link(spec: GameSpec, query: Mapping[str, str], link: str, played: Collection[str]) -> Save:
    """`played` has the deals that were played here before, each as `GAME/SEED`."""
    deal = read_deal(spec, query)
    seats = _with_bot_seeds(alone_against(deal["level"], deal["players"], deal["seat"]))
    meta = {"link": link, "assisted": f"{spec.name}/{deal['seed']}" in played}
    return _dealt(spec.name, deal["rules"], deal["seed"], seats, meta)


def daily(spec: GameSpec, date: str, played: Collection[str]) -> Save:
    """The same cards and the same bots for everyone on that date."""
    seed = f"daily-{date}"
    seats = _with_bot_seeds(solo_setup(spec)["seats"], seed)
    return _dealt(spec.name, {}, seed, seats, {"daily": date, "assisted": f"{spec.name}/{seed}" in played})


def rematch(save: object) -> Save:
    """Fresh cards for the same players, with the bots at the levels that they had reached."""
    session = open_session(read_record(save))
    config, meta = session.match.config, session.meta
    chosen: list[ChosenSeat] = [
        {"name": seat["name"], "level": session.level_of(number) if "bot" in seat else None}
        for number, seat in enumerate(meta["seats"])
    ]
    kept = {"open_hands": meta.get("open_hands", False), "extra": session.extra_for_next_game(0)}
    return _dealt(config.game, config.rules, None, _with_bot_seeds(chosen), kept)


def same_cards(save: object, move_count: int, seats_moved: int, visitor: int | None) -> Save:
    """A finished game again, after its first moves, against the very same bots. It counts as assisted.

    Everyone moves `seats_moved` seats to the left. `visitor` is for a game that came in a link: whoever
    opened the link plays that seat, and bots play for its other people.
    """
    session = open_session(read_record(save))
    if not session.match.winners:
        raise BadRecord("moves", "the game is not finished.", "This game's cards are still secret.")
    whole = session.save()
    seats: Sequence[object] = whole["meta"]["seats"] if visitor is None else _with_visitor(session, visitor)
    meta = {
        "seats": [seats[(number - seats_moved) % len(seats)] for number in range(len(seats))],
        "assisted": True,
        "open_hands": whole["meta"].get("open_hands", False),
        "extra": session.extra_for_next_game(seats_moved),
    }
    moves = whole["moves"][: whole_number("move_count", move_count, 0, len(whole["moves"]) - 1)]
    return open_session(read_record({**whole, "moves": moves, "meta": meta})).save()


def _with_visitor(session: Session, visitor: int) -> list[object]:
    seats: list[object] = [
        seat if "bot" in seat else {"level": USUAL_LEVEL} for seat in session.meta["seats"]
    ]
    seats[session.match.checked_seat(visitor)] = {}
    return seats


def _with_bot_seeds(seats: Sequence[ChosenSeat], seed: str | None = None) -> list[dict[str, Any]]:
    return [
        {**seat, "bot": seat["level"] and {"seed": f"{seed}-{number}" if seed else fresh_seed()}}
        for number, seat in enumerate(seats)
    ]


def _dealt(game: str, rules: Rules, seed: str | None, seats: Sequence[object], meta: dict[str, Any]) -> Save:
    record = {
        "format": FORMAT,
        "game": game,
        "players": len(seats),
        "seed": seed,
        "rules": rules,
        "moves": [],
    }
    revision = find_game(game).revision
    return open_session(
        read_record({**record, "revision": revision, "meta": {**meta, "seats": seats}})
    ).save()
