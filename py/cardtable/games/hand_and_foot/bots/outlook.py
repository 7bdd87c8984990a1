"""How the rest of the round looks from one seat: how long it will last, and what cards will come."""

from collections import Counter
from math import exp, hypot, sqrt
from typing import NamedTuple

from cardtable.core.cards import DECK
from cardtable.core.round import View
from cardtable.games.hand_and_foot.bots.giveaway import giveaways
from cardtable.games.hand_and_foot.bots.hidden import face_down, likely_hand, unseen_cards
from cardtable.games.hand_and_foot.bots.style import Style
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    SPECIAL_BOOKS,
    WILD,
    Meld,
    books_missing,
    dead_cards,
    find_meld,
    meld_rank,
    meld_ranks,
    use_of,
    wilds_in,
)

#: The chance of another turn once a partner has asked to go out.
_AFTER_ASKING = 0.3
#: The chance that a partner who can go out does so.
_PARTNER_LEAVES = 0.5
#: The chance that a side goes out over its unfinished wild meld, if that costs anything.
_OVER_WILD_MELD = 0.4
#: The share of the face-down cards that a side will get to use, given time.
_FACE_DOWN_USED = 0.7
#: How much of the opponents' progress lies in reaching the foot. The rest is in their clean books.
_FEET_IN_PROGRESS = 0.6
#: The chance of making a missing book in the turn of going out: a dirty one, a clean one for each clean
#: meld of six, and a special one from six cards and from fewer.
_DIRTY_IN_TIME, _CLEAN_IN_TIME, _SPECIAL_IN_TIME, _SPECIAL_FROM_AFAR = 0.8, 0.35, 0.25, 0.03
#: What a round of a game to a target usually adds to the leader's total.
_USUAL_ROUND = 2500


class Outlook(NamedTuple):
    #: The chance that this seat gets another turn.
    survival: float
    #: How many more it expects, if it gets any.
    turns: float
    #: From 0 to 1, how far the opponents have got with their feet and clean books.
    rivals_progress: float
    #: For each rank, and WILD, its share of the cards to come.
    shares: dict[str, float]
    #: For each rank, and WILD, how many more of it the side can expect.
    arrivals: dict[str, float]
    #: How many cards the side's other players hold.
    partners_hold: int
    #: The size of this seat's knee, if it has yet to pick that up.
    knee: int
    #: For each rank, how much of the pile a discard of it is likely to give away, in cards.
    giveaway: dict[str, float]
    #: Above 1 with a lead to protect, below 1 when only a gamble will do.
    wariness: float


def read_outlook(view: View, rules: HouseRules, style: Style) -> Outlook:
    seat, sides = view["seat"], view["sides"]
    own = seat % len(sides)
    rivals = [side for side in range(len(sides)) if side != own]

    partners = [player for player in sides[own] if player != seat]

    survival = _AFTER_ASKING if _partner_asked(view, rules) else 1.0
    survival *= 1 - _PARTNER_LEAVES * threat(view, rules, own, style)
    for side in rivals:
        survival *= 1 - threat(view, rules, side, style)
    pace = sum(_turns_to_go_out(view, rules, side, style) ** -2 for side in rivals)
    own_pace = style.own_pace * _turns_to_go_out(view, rules, own, style) ** -2
    if not (stock_turns := turns_in_stock(view, rules)):
        survival = 0
    turns, turns_at_most = (max(1, min(each**-0.5, stock_turns)) for each in (pace + own_pace, pace))

    shares = _unseen_shares(view, rules) if style.remembers else _pack_shares(rules)
    natural, wild = (_cards_to_come(view, rules, sides[own], each) for each in (turns, turns_at_most))
    # A side that is waiting for wilds does not end the round itself.
    arrivals = {rank: share * (wild if rank == WILD else natural) for rank, share in shares.items()}
    for partner in partners:
        for rank, count in _partner_holds(view, rules, partner, shares, style).items():
            arrivals[rank] += count * (1 if rank == WILD else style.partner_share)
    arrivals[WILD] *= style.wild_hope
    return Outlook(
        survival,
        turns,
        max(_progress(view, rules, side) for side in rivals),
        shares,
        arrivals,
        partners_hold=sum(view["hand_sizes"][player] for player in partners),
        knee=view["knee_sizes"][seat],
        giveaway=giveaways(view, rules, shares, style) if style.remembers and rules.pickup else {},
        wariness=_wariness(view, rules) if style.remembers else 1,
    )


def turns_in_stock(view: View, rules: HouseRules) -> int:
    """How many turns after this one the stock will last for the player whose turn it is."""
    cards = view["stock_size"] - (0 if view["drawn"] else rules.draw)
    if rules.reshuffle and not view["reshuffled"]:
        cards += len(view["discards"]) + cards // rules.draw
    return max(0, int(-(-cards // rules.draw) // len(view["hand_sizes"])))


def threat(view: View, rules: HouseRules, side: int, style: Style) -> float:
    """The chance that one of a side, other than the viewer, goes out on their next turn."""
    melds, seats = view["melds"][side], view["sides"][side]
    in_foot = [seat for seat in seats if not view["foot_sizes"][seat]]
    if not in_foot or (rules.partner_in_foot and in_foot != seats):
        return 0
    missing = books_missing(melds, rules)
    ready = _DIRTY_IN_TIME ** missing.get("dirty", 0)
    if "clean" in missing:
        sixes = sum(len(meld) == BOOK - 1 and not wilds_in(meld) for meld in melds)
        ready *= min(1, sixes * _CLEAN_IN_TIME) ** missing["clean"]
    if "wild" in missing:
        ready *= 0.25 ** _wilds_short(melds, missing["wild"])
    for gap in _special_gaps(melds, missing):
        ready *= _SPECIAL_IN_TIME if gap == 1 else _SPECIAL_FROM_AFAR
    if rules.unfinished_wild_cost and find_meld(melds, WILD) is not None:
        ready *= _OVER_WILD_MELD
    stays = 1.0
    for seat in in_foot:
        if seat != view["seat"]:
            stays *= 1 - ready * style.last_card_threat * style.threat_decay ** (view["hand_sizes"][seat] - 1)
    return 1 - stays


def _turns_to_go_out(view: View, rules: HouseRules, side: int, style: Style) -> float:
    melds, seats = view["melds"][side], view["sides"][side]
    shedding = min(
        style.turns_per_card * (view["hand_sizes"][seat] + view["knee_sizes"][seat])
        + style.turns_for_foot * bool(view["foot_sizes"][seat])
        for seat in seats
    )
    missing = books_missing(melds, rules)
    drawn = rules.draw * len(seats)
    shares = _pack_shares(rules)
    building = _wilds_short(melds, missing.get("wild", 0)) / (drawn * shares[WILD])
    if "clean" in missing:
        gaps = dict.fromkeys(meld_ranks(rules), BOOK - 1)
        gaps.update(
            (meld[0][0], BOOK - len(meld)) for meld in melds if len(meld) < BOOK and not wilds_in(meld)
        )
        pace = drawn * shares["A"] * sum(gap**-2 for gap in gaps.values())
        building = max(building, sqrt(missing["clean"]) / pace)
    for gap in _special_gaps(melds, missing):
        # About half of the cards come from hands, feet and the pile.
        building = max(building, gap / 2 / (drawn * shares["A"]))
    return float(style.least_turns + hypot(shedding, style.turns_for_books * building))


def _special_gaps(melds: list[Meld], missing: dict[str, int]) -> list[int]:
    """How many cards each missing special book still needs."""
    clean = {meld[0][0]: len(meld) for meld in melds if len(meld) < BOOK and not wilds_in(meld)}
    return [BOOK - clean.get(rank, 0) for kind, rank in SPECIAL_BOOKS.items() if kind in missing]


def _wilds_short(melds: list[Meld], books: int) -> int:
    laid = sum(len(meld) for meld in melds if len(meld) < BOOK and meld_rank(meld) == WILD)
    return max(0, books * BOOK - laid)


def _partner_asked(view: View, rules: HouseRules) -> bool:
    """Whether a partner has asked to go out since this seat's last discard."""
    seat, sides = view["seat"], len(view["sides"])
    for mover, move in reversed(view["moves"] if rules.ask_partner else ()):
        if mover == seat and move.startswith("discard"):
            break
        if move == "ask" and mover != seat and mover % sides == seat % sides:
            return True
    return False


def _pack_shares(rules: HouseRules) -> dict[str, float]:
    pack = len(DECK) + rules.jokers
    copies = {rank: 4 - len(dead_cards(rules)) * (rank == "3") for rank in meld_ranks(rules)}
    return {rank: count / pack for rank, count in {**copies, WILD: 4 + rules.jokers}.items()}


def _unseen_shares(view: View, rules: HouseRules) -> dict[str, float]:
    unseen = unseen_cards(view, rules)
    counts = Counter(use_of(card, rules) for card in unseen)
    return {rank: counts[rank] / max(1, len(unseen)) for rank in (*meld_ranks(rules), WILD)}


def _cards_to_come(view: View, rules: HouseRules, seats: list[int], turns: float) -> float:
    waiting = _FACE_DOWN_USED * sum(face_down(view, seat) for seat in seats)
    return float(turns * rules.draw * len(seats) + waiting * (1 - exp(-turns / 4)))


def _partner_holds(
    view: View, rules: HouseRules, seat: int, shares: dict[str, float], style: Style
) -> dict[str, float]:
    shown = [use_of(card, rules) for card in view["shown"][seat]] if style.remembers else []
    return {
        rank: hidden + shown.count(rank) for rank, hidden in likely_hand(view, rules, seat, shares).items()
    }


def _progress(view: View, rules: HouseRules, side: int) -> float:
    seats = view["sides"][side]
    in_foot = sum(not view["foot_sizes"][seat] for seat in seats) / len(seats)
    has_clean = "clean" not in books_missing(view["melds"][side], rules)
    return _FEET_IN_PROGRESS * in_foot + (1 - _FEET_IN_PROGRESS) * has_clean


def _wariness(view: View, rules: HouseRules) -> float:
    scores = list(view["scores"])
    rounds_left: float = len(rules.openings) - view["round"] + 1
    if rules.target:
        rounds_left = max(1, (rules.target - max(scores)) / _USUAL_ROUND)
    lead = scores.pop(view["seat"] % len(scores)) - max(scores)
    return float(max(0.5, min(1.5, 1 + lead / (4000 * sqrt(rounds_left)))))
