"""Operations on what is finished: replays, reviews and links."""

from typing import TypedDict

from cardtable.bridge import open_games
from cardtable.bridge.open_games import Update
from cardtable.games.opening import read_record
from cardtable.saves import links
from cardtable.saves.opening import open_save
from cardtable.sessions.meta import Save
from cardtable.sessions.replay import Replay, ReviewProgress
from cardtable.sessions.result import Result
from cardtable.setup.links import deal_query


class Shareable(TypedDict):
    #: The query of its deal link, unless it began from a position.
    deal: dict[str, str] | None
    #: The whole game, for a replay link.
    packed: str
    result: Result | None


def open_replay(id: str, save: Save) -> Update:
    return open_games.keep(id, Replay(read_record(save), may_go_on=True), 0).update()


def seek(id: str, move_count: int, seat: int) -> Update:
    game = open_games.find(id, Replay)
    return game.update(game.session.seek(move_count, seat))


def review(id: str) -> ReviewProgress:
    """One decision a request, so that the player's own requests never wait for more than one."""
    return open_games.find(id, Replay).session.review.advance()


def unpack_link(packed: str) -> Save:
    return links.unpack_game(packed)


def share(save: Save) -> Shareable:
    """Refuses an unfinished game, whose links would give its cards away."""
    whole = Replay(read_record(save)).save()
    result = open_save(whole).result()
    return {"deal": deal_query(whole), "packed": links.pack_game(whole), "result": result}
