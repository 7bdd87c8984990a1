"""A whole finished game in a link."""

from cardtable.core.english import YOU
from cardtable.core.errors import BadRecord
from cardtable.core.packing import CUT_SHORT, pack, unpack
from cardtable.core.parsing import as_dict, parse
from cardtable.games.opening import read_record
from cardtable.sessions.meta import Save
from cardtable.sessions.replay import Replay
from cardtable.sessions.seats import as_chosen

_MOST_CHARACTERS = 200_000
#: Whoever opens a replay link is not the "You" who played.
_SENDER = "Friend"


def pack_game(save: Save) -> str:
    """The record, with the seats as its only `meta`."""
    seats = [
        {**s, "name": _SENDER if s["name"] == YOU else s["name"]} for s in as_chosen(save["meta"]["seats"])
    ]
    return pack({**save, "meta": {"seats": seats}})


def unpack_game(packed: str) -> Save:
    """The finished game in a link, as a save that is not stored."""
    record = parse(unpack(packed, _MOST_CHARACTERS))
    if not isinstance(record, dict):
        raise BadRecord("link", "holds no record.", CUT_SHORT)
    return Replay(read_record({**record, "meta": {"seats": as_dict(record.get("meta")).get("seats")}})).save()
