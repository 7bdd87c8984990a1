"""What Hand and Foot's board shows, worked out from a view."""

from typing import Any

from cardtable.core.cards import DECK, JOKER, in_order
from cardtable.core.round import View
from cardtable.core.words import Message, in_a_row, listed, msg, player, plural, sense
from cardtable.games.hand_and_foot import narration
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.last_turn import last_turn_in_words
from cardtable.games.hand_and_foot.melds import WILD, rank_of
from cardtable.games.hand_and_foot.moves import read_move
from cardtable.games.hand_and_foot.prompts import first_step
from cardtable.games.hand_and_foot.round_end import RoundEnd
from cardtable.games.hand_and_foot.shapes import HandAndFootFacts, Rank, SeatFacts
from cardtable.games.hand_and_foot.side_facts import RANK_ORDER, side_facts

_WHOLE_RANK = {
    "3": (msg("Both threes"), msg("All threes")),
    "4": (msg("Both fours"), msg("All fours")),
    "5": (msg("Both fives"), msg("All fives")),
    "6": (msg("Both sixes"), msg("All sixes")),
    "7": (msg("Both sevens"), msg("All sevens")),
    "8": (msg("Both eights"), msg("All eights")),
    "9": (msg("Both nines"), msg("All nines")),
    "T": (msg("Both tens"), msg("All tens")),
    "J": (msg("Both jacks"), msg("All jacks")),
    "Q": (msg("Both queens"), msg("All queens")),
    "K": (msg("Both kings"), msg("All kings")),
    "A": (msg("Both aces"), msg("All aces")),
    "W": (msg("Both wilds"), msg("All wilds")),
}

#: For the board, which sorts a hand before Python is up.
RANKS = [
    Rank(
        rank=rank,
        cards=[card for card in in_order((*DECK, JOKER)) if rank_of(card) == rank],
        apart={"3": ["3D", "3H"], WILD: [JOKER]}.get(rank, []),
        both=_WHOLE_RANK[rank][0],
        every=_WHOLE_RANK[rank][1],
    )
    for rank in RANK_ORDER
]

_LAST_TURNS_EACH = 2


def facts(view: View) -> HandAndFootFacts:
    rules, partner = HouseRules.in_view(view), _answered_by(view)
    return {
        "sides": [side_facts(view, rules, side) for side in range(len(view["sides"]))],
        "seats": [_seat(view, seat, turn) for seat, turn in enumerate(_last_turns(view))],
        "frozen": is_frozen(view, rules),
        "stock_warning": stock_warning(view, rules),
        "round_note": _round_note(view, rules),
        "rounds": None if rules.target else len(rules.openings),
        "answered_by": partner,
        "answer": None if partner is None else _answer(view, player(partner)),
        "prompt": first_step(view),
    }


def _answered_by(view: View) -> int | None:
    if not view["answer"] or view["left_over"] is not None:
        return None
    return int(view["turn"] + len(view["sides"])) % len(view["hand_sizes"])


def _answer(view: View, who: Message) -> Message:
    if view["answer"] == "yes":
        return msg("{player} said yes.", player=who)
    return msg("{player} said no.", player=who)


def _round_note(view: View, rules: HouseRules) -> Message | None:
    if not view["ended_by"]:
        return None
    ending = _how_it_ended(view)
    if not rules.target or view["winners"]:
        return ending
    if max(view["scores"]) >= rules.target:
        return in_a_row([ending, msg("The lead is tied, so another round is played.")])
    return in_a_row([ending, msg("Play goes on to {target}.", target=rules.target)])


def _how_it_ended(view: View) -> Message:
    match RoundEnd(view["ended_by"]):
        case RoundEnd.GOING_OUT:
            return narration.went_out(view["went_out"])
        case RoundEnd.EMPTY_STOCK:
            return msg("The stock ran out.")
        case RoundEnd.RED_THREES:
            return msg("The stock could not replace the red threes.")


def is_frozen(view: View, rules: HouseRules) -> bool:
    """Where it takes a pair anyway, a frozen pile is like any other."""
    return bool(view["frozen"]) and rules.take_with != "pair"


def stock_warning(view: View, rules: HouseRules) -> Message | None:
    """A few words once the stock will last no more than two turns each."""
    turns = -(-view["stock_size"] // rules.draw)
    if view["left_over"] is not None or turns > _LAST_TURNS_EACH * len(view["hand_sizes"]):
        return None
    if rules.reshuffle and not view["reshuffled"]:
        return msg("Reshuffle soon")
    return plural("{count} draw left", "{count} draws left", turns) if turns else msg("Last turn")


def _last_turns(view: View) -> list[dict[str, Any] | None]:
    """For each seat, its latest turn, which may still be going on."""
    turns: list[dict[str, Any] | None] = [None] * len(view["hand_sizes"])
    ended = [False] * len(turns)
    for seat, text in reversed(view["moves"]):
        if ended[seat] or text in ("ask", "yes", "no"):
            continue
        move = read_move(text)
        turn = turns[seat] = turns[seat] or {"took": None, "melded": [], "discarded": None}
        turn["melded"][:0] = [card for group in move.groups for card in group.cards]
        if move.verb == "discard":
            turn["discarded"] = move.card
        if move.verb == "take":
            turn["took"] = rank_name(move.groups[0].rank)
        ended[seat] = move.verb in ("draw", "take")
        if all(ended):
            break
    return turns


def _seat(view: View, seat: int, turn: dict[str, Any] | None) -> SeatFacts:
    packets = [
        plural("{count} card in the hand", "{count} cards in the hand", view["hand_sizes"][seat]),
        plural("{count} card in the knee", "{count} cards in the knee", view["knee_sizes"][seat]),
        plural("{count} card in the foot", "{count} cards in the foot", view["foot_sizes"][seat]),
    ]
    counts = [packet for packet in packets if packet["places"]["count"]]
    holding = sense("how many cards are in the hand, knee and foot", "{counts}.", counts=listed(counts))
    return {
        "holding": holding if counts else msg("No cards."),
        "last_turn": last_turn_in_words(seat, **turn) if turn else None,
        "discarded": turn["discarded"] if turn else None,
    }
