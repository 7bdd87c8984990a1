"""A shared table as a save: one for each of its games, on each device that sits at it."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.errors import BadRecord
from cardtable.core.match import Match
from cardtable.core.parsing import is_amount
from cardtable.core.round import MatchConfig
from cardtable.core.shuffle import fresh_seed
from cardtable.core.spec import GameSpec
from cardtable.core.words import typed
from cardtable.sessions.meta import Channel, Meta, TableMeta, read_meta
from cardtable.sessions.seats import INVITED, ChosenSeat, Seat, read_seats
from cardtable.sharing.channel import open_channel
from cardtable.sharing.letters import NeedsUpdate, read_letter, write_letter
from cardtable.sharing.replica import Replica
from cardtable.sharing.seating import Seating
from cardtable.sharing.state import UNPLAYED, TableSetup, TableState, played, with_line, with_note

_LONGEST_RULES_NAME = 40
_TABLE_TYPES = {
    **dict.fromkeys(("code", "topic", "secret", "key", "device", "state", "phase"), str),
    **{"number": int, "shown": int, "heard": dict, "news": list},
}


def new_table(
    config: MatchConfig, seats: Sequence[ChosenSeat], *, starts_itself: bool, rules_name: str = ""
) -> Match:
    """The organiser's copy, with its people and bots in their seats and the invited ones free."""
    channel = open_channel(fresh_seed())
    setup = TableSetup(
        game=config.game,
        revision=config.revision,
        players=config.players,
        rules=config.rules,
        rules_name=rules_name,
        seed=config.seed,
        later_seeds=fresh_seed(),
        organiser=channel["device"],
        starts_itself=starts_itself,
    )
    state = TableState(setup, frozenset(), {1: UNPLAYED})
    for number, seat in enumerate(seats):
        if seat["level"] is None:
            state = with_note(state, channel["device"], "sit", number, seat["name"])
        elif seat["level"] != INVITED:
            state = with_note(state, channel["device"], "bot", number, seat["level"])
    return _kept(channel, state, 1, played(setup, 1, ()))


def found_table(channel: Channel, letters: Sequence[str]) -> Match:
    """A newcomer's copy of the latest game in the letters. Raises BadRecord if none of them is sound."""
    found, refusals = [], []
    for letter in letters:
        try:
            found.append(_replica_from(letter, channel["device"]))
        except BadRecord as refusal:
            refusals.append(refusal)
    if not found:
        raise max(refusals, key=lambda refusal: isinstance(refusal, NeedsUpdate))
    latest = max(found, key=lambda replica: (replica.number, replica.shared_length, len(replica.state.notes)))
    return _kept(channel, latest.state, latest.number, latest.head)


def _replica_from(letter: str, device: str) -> Replica:
    theirs = read_letter(letter).state
    number = max(theirs.games)
    blank = theirs._replace(games={number: UNPLAYED})
    replica = Replica(device, blank, number, played(theirs.setup, number, ()))
    replica.merge_in(theirs)
    return replica


def next_game(save: Match) -> Match:
    """The rematch, which whoever asks first begins."""
    table = read_table(read_meta(save))
    replica = Replica(table["device"], read_letter(table["state"]).state, table["number"], save)
    if not replica.head.winners:
        raise BadRecord("moves", "the game is not finished.", typed("This game is not over yet."))
    number = max(replica.number + 1, *replica.state.games)
    state = with_line(replica.state, number, UNPLAYED)
    match = _kept(table, state, number, played(state.setup, number, state.games[number].moves))
    assert match.meta is not None
    match.meta["table"] |= {"heard": table["heard"], "shown": 0}
    return match


def _kept(channel: Channel, state: TableState, number: int, match: Match) -> Match:
    table: dict[str, Any] = {key: value for key, value in channel.items() if key in Channel.__annotations__}
    table |= {"state": write_letter(channel["device"], state), "number": number, "shown": len(match.history)}
    table |= {"phase": "waiting", "heard": {}, "news": []}
    match.meta = {"id": f"{channel['device']}-{number}", "table": table}
    match.meta["rules_name"] = state.setup["rules_name"][:_LONGEST_RULES_NAME]
    return match


def read_table(meta: Meta) -> TableMeta:
    """A damaged one is refused, since a game that lost its table would show every hand on this device."""
    table = meta["table"]
    is_sound = (
        isinstance(table, dict)
        and all(type(table.get(key)) is kind for key, kind in _TABLE_TYPES.items())
        and all(map(is_amount, [table["number"], table["shown"], *table["heard"].values()]))
        and all(isinstance(line, str) for line in table["news"])
    )
    if not is_sound:
        raise BadRecord("meta.table", "is damaged.", typed("What it holds of its shared table is damaged."))
    return table


def seats_for(seating: Seating, device: str, spec: GameSpec) -> list[Seat]:
    """The seats as one device's save lists them. A free one is a person's elsewhere."""
    described = [
        {"name": seating.name(seat), "level": place.level}
        if place.level
        else {"name": place.name, "elsewhere": place.device != device, "stand_in": place.has_stand_in}
        for seat, place in enumerate(seating.places)
    ]
    return read_seats(described, spec, len(described))
