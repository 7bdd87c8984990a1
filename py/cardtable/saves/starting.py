"""Every way to begin a game. Each gives a save for the page to store."""

from collections.abc import Collection, Sequence
from typing import Any

from cardtable.core.errors import BadRecord, whole_number
from cardtable.core.options import Rules
from cardtable.core.record import FORMAT
from cardtable.core.shuffle import fresh_seed
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.core.words import msg
from cardtable.games import find_game
from cardtable.games.opening import read_record
from cardtable.saves.opening import open_save, open_session
from cardtable.sessions.meta import Save
from cardtable.sessions.seats import ChosenSeat, alone_against, people
from cardtable.sessions.session import Session
from cardtable.setup.links import LinkedDeal
from cardtable.setup.setups import Setup, check_setup


def from_setup(setup: Setup) -> Save:
    spec = find_game(setup["game"])
    check_setup(spec, setup)
    meta = {"open_hands": setup["open_hands"], "extra": setup["extra"], "rules_name": setup.get("rules_name")}
    return _dealt(setup["game"], setup["rules"], None, _with_bot_seeds(setup["seats"]), meta)


def from_link(spec: GameSpec, deal: LinkedDeal, link: str, played: Collection[str]) -> Save:
    """`played` has the deals that were played here before, each as `GAME/SEED`."""
    seats = alone_against(deal["level"], deal["players"], deal["seat"])
    meta = {"link": link, "assisted": f"{spec.name}/{deal['seed']}" in played}
    return _dealt(spec.name, deal["rules"], deal["seed"], _with_bot_seeds(seats), meta)


def daily(spec: GameSpec, date: str, played: Collection[str]) -> Save:
    """The same cards and the same bots for everyone on that date."""
    seed = f"daily-{date}"
    seats = _with_bot_seeds(alone_against(USUAL_LEVEL, spec.default_players), seed)
    return _dealt(spec.name, {}, seed, seats, {"daily": date, "assisted": f"{spec.name}/{seed}" in played})


def rematch(save: object) -> Save:
    """Fresh cards for the same players, with the bots at the levels that they had reached."""
    session = open_save(save)
    config, meta = session.match.config, session.meta
    chosen: list[ChosenSeat] = [
        {"name": seat["name"], "level": session.level_of(number) if "bot" in seat else None}
        for number, seat in enumerate(meta["seats"])
    ]
    kept = {
        "open_hands": meta.get("open_hands", False),
        "extra": session.extra_for_next_game(0),
        "rules_name": meta.get("rules_name"),
    }
    return _dealt(config.game, config.rules, None, _with_bot_seeds(chosen), kept)


def same_cards(save: object, move_count: int, seats_moved: int, visitor: int | None) -> Save:
    """A finished game again, after its first moves, against the very same bots. It counts as assisted.

    Everyone moves `seats_moved` seats to the left. `visitor` is for a game that came in a link: whoever
    opened the link plays that seat, and bots play for its other people.
    """
    session = open_save(save)
    whole = session.save()
    if not whole["meta"]["summary"]["winners"]:
        raise BadRecord("moves", "the game is not finished.", msg("This game's cards are still secret."))
    seats = _seats_at_one_device(session, visitor)
    meta = {
        "seats": [seats[(number - seats_moved) % len(seats)] for number in range(len(seats))],
        "assisted": True,
        "rules_name": whole["meta"].get("rules_name"),
        "open_hands": whole["meta"].get("open_hands", False),
        "extra": session.extra_for_next_game(seats_moved),
    }
    moves = whole["moves"][: whole_number("move_count", move_count, 0, len(whole["moves"]) - 1)]
    return open_session(read_record({**whole, "moves": moves, "meta": meta})).save()


def _seats_at_one_device(session: Session, visitor: int | None) -> list[object]:
    """Bots play for the people who are not here."""
    here = people(session.meta["seats"]) if visitor is None else [session.match.checked_seat(visitor)]
    return [
        {"name": seat["name"] if visitor is None else ""}
        if number in here
        else {
            **seat,
            "name": seat["name"] if "bot" in seat else "",
            "bot": seat.get("bot", {"level": USUAL_LEVEL}),
        }
        for number, seat in enumerate(session.meta["seats"])
    ]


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
