"""The one time that a bot melds a wild onto a clean book: to go out, when its side can spare the book."""

from cardtable.games.hand_and_foot.bots.planner import Plan, Planner
from cardtable.games.hand_and_foot.bots.worth import Worth
from cardtable.games.hand_and_foot.legality import arrange, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    WILDS,
    books_counted,
    find_dirty_book,
    meld_kind,
    meld_rank,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation


def leaving_by_spoiling(situation: Situation, closing: Worth) -> Plan | None:
    """`closing` values a turn as the last."""
    rules, melds = situation.rules, situation.melds
    wild = next((card for card in situation.hand if card in WILDS), None)
    if not wild or books_counted(melds, rules)["clean"] <= rules.need_clean:
        return None
    clean = [meld_rank(meld) for meld in melds if len(meld) >= BOOK and meld_kind(meld) == "clean"]
    rank = min((r for r in clean if find_dirty_book(melds, r) is None), key=closing.clean_bonus, default=None)
    if rank is None:
        return None
    first = Group(rank, (wild,), on_book=True)
    hand, after, _ = arrange(situation, Move("meld", (first,)))
    rest = Planner(situation._replace(hand=hand, melds=after), closing).leaving()
    plan = rest and rest._replace(groups=(first, *rest.groups))
    return plan if plan and not refusal(situation, plan.first_move) else None
