"""How the rest of the round looks from one seat: how long it will last, and what cards will come."""

from collections import Counter
from math import exp, hypot, sqrt
from typing import NamedTuple

from cardtable.games.hand_and_foot.bots.hidden import unlikely_ranks, unseen_cards
from cardtable.games.hand_and_foot.bots.style import Style
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    WILD,
    Meld,
    books_missing,
    meld_rank,
    rank_of,
    wilds_in,
)
from cardtable.round import View

_PACK_SHARES = {**dict.fromkeys(NATURAL_RANKS, 4 / 54), WILD: 6 / 54}
#: A partner lays what fits, so only some of their cards count towards a rank not yet melded.
_PARTNER_SHARE = 0.6
#: The chance of another turn once a partner has asked to go out.
_AFTER_ASKING = 0.3


class Outlook(NamedTuple):
    #: The chance that this seat gets another turn.
    survival: float
    #: How many more it expects, if it gets any.
    turns: float
    #: For each rank, and WILD, its share of the cards to come.
    shares: dict[str, float]
    #: How many cards the side has still to see, and how many its other players hold now.
    coming: float
    partners_hold: int
    #: For each rank, how much of the pile a discard of it is likely to give away, in cards.
    giveaway: dict[str, float]
    #: Above 1 with a lead to protect, below 1 when only a gamble will do.
    wariness: float

    def arrivals(self, rank: str, *, melded: bool) -> float:
        """How many more cards of a rank the side can expect."""
        from_partners = 1 if rank == WILD else 0 if melded else _PARTNER_SHARE
        return (self.coming + from_partners * self.partners_hold) * self.shares[rank]


def read_outlook(view: View, style: Style) -> Outlook:
    rules, seat, sides = view["rules"], view["seat"], view["sides"]
    own = seat % len(sides)
    rivals = [side for side in range(len(sides)) if side != own]

    survival = _AFTER_ASKING if _partner_asked(view) else 1.0
    for side in rivals:
        survival *= 1 - threat(view, side, style)
    turns = sum(_turns_to_go_out(view, side, style) ** -2 for side in rivals) ** -0.5
    if not (stock_turns := turns_in_stock(view)):
        survival = 0
    turns = max(1, min(turns, stock_turns))

    feet = sum(view["foot_sizes"][player] for player in sides[own])
    shares = _unseen_shares(view) if style.remembers else _PACK_SHARES
    return Outlook(
        survival,
        turns,
        shares,
        coming=turns * rules["draw"] * len(sides[own]) + feet * (1 - exp(-turns / 4)),
        partners_hold=sum(view["hand_sizes"][player] for player in sides[own] if player != seat),
        giveaway=_giveaway(view, shares) if style.remembers and rules["pickup"] else {},
        wariness=_wariness(view) if style.remembers else 1,
    )


def turns_in_stock(view: View) -> int:
    """How many turns after this one the stock will last for the player whose turn it is."""
    rules = view["rules"]
    cards = view["stock_size"] - (0 if view["drawn"] else rules["draw"])
    if rules["reshuffle"] and not view["reshuffled"]:
        cards += len(view["discards"]) + cards // rules["draw"]
    return max(0, int(-(-cards // rules["draw"]) // len(view["hand_sizes"])))


def threat(view: View, side: int, style: Style) -> float:
    """The chance that a side goes out on its next turns."""
    melds, seats = view["melds"][side], view["sides"][side]
    in_foot = [seat for seat in seats if not view["foot_sizes"][seat]]
    if not in_foot or (view["rules"]["partner_in_foot"] and in_foot != seats):
        return 0
    missing = books_missing(melds, view["rules"])
    ready = 0.5 ** missing.get("dirty", 0)
    if "clean" in missing:
        sixes = sum(len(meld) == BOOK - 1 and not wilds_in(meld) for meld in melds)
        ready *= min(1, sixes / 4) ** missing["clean"]
    if "wild" in missing:
        ready *= 0.25 ** _wilds_short(melds, missing["wild"])
    stays = 1.0
    for seat in in_foot:
        stays *= 1 - ready * style.last_card_threat * style.threat_decay ** (view["hand_sizes"][seat] - 1)
    return 1 - stays


def _turns_to_go_out(view: View, side: int, style: Style) -> float:
    melds, seats = view["melds"][side], view["sides"][side]
    shedding = min(
        style.turns_per_card * view["hand_sizes"][seat]
        + style.turns_for_foot * bool(view["foot_sizes"][seat])
        for seat in seats
    )
    missing = books_missing(melds, view["rules"])
    drawn = view["rules"]["draw"] * len(seats)
    building = _wilds_short(melds, missing.get("wild", 0)) / (drawn * _PACK_SHARES[WILD])
    if "clean" in missing:
        gaps = dict.fromkeys(NATURAL_RANKS, BOOK - 1)
        gaps.update(
            (meld[0][0], BOOK - len(meld)) for meld in melds if len(meld) < BOOK and not wilds_in(meld)
        )
        pace = drawn * _PACK_SHARES["A"] * sum(gap**-2 for gap in gaps.values())
        building = max(building, sqrt(missing["clean"]) / pace)
    return float(style.least_turns + hypot(shedding, style.turns_for_books * building))


def _wilds_short(melds: list[Meld], books: int) -> int:
    laid = sum(len(meld) for meld in melds if len(meld) < BOOK and meld_rank(meld) == WILD)
    return max(0, books * BOOK - laid)


def _partner_asked(view: View) -> bool:
    """Whether a partner has asked to go out since this seat's last discard."""
    seat, sides = view["seat"], len(view["sides"])
    for mover, move in reversed(view["moves"] if view["rules"]["ask_partner"] else ()):
        if mover == seat and move.startswith("discard"):
            break
        if move == "ask" and mover != seat and mover % sides == seat % sides:
            return True
    return False


def _unseen_shares(view: View) -> dict[str, float]:
    unseen = unseen_cards(view)
    counts = Counter(map(rank_of, unseen))
    return {rank: counts[rank] / max(1, len(unseen)) for rank in _PACK_SHARES}


def _giveaway(view: View, shares: dict[str, float]) -> dict[str, float]:
    rules, taker = view["rules"], (view["seat"] + 1) % len(view["hand_sizes"])
    melds = view["melds"][taker % len(view["sides"])]
    if rules["open_before_pickup"] and not melds:
        return {}
    pile = len(view["discards"]) + 1
    if rules["pickup"] != "all":
        pile = min(pile, rules["pickup"])
    shown = Counter(map(rank_of, view["shown"][taker]))
    hidden, unlikely = view["hand_sizes"][taker] - shown.total(), unlikely_ranks(view, taker)
    giveaway = {}
    for rank in NATURAL_RANKS:
        mean = 0 if rank in unlikely else hidden * shares[rank]
        no_pair = exp(-mean) * (1 + mean, 1, 0)[min(2, shown[rank])]
        giveaway[rank] = pile * (1 - no_pair)
    return giveaway


def _wariness(view: View) -> float:
    scores = list(view["scores"])
    lead = scores.pop(view["seat"] % len(scores)) - max(scores)
    rounds_left = len(view["rules"]["openings"]) - view["round"] + 1
    return float(max(0.5, min(1.5, 1 + lead / (4000 * sqrt(rounds_left)))))
