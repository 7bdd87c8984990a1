"""Whether to end the round: going out, and answering a partner who asks to."""

from collections.abc import Sequence
from math import tanh
from operator import sub
from typing import NamedTuple

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.hidden import sample_costs
from cardtable.games.hand_and_foot.bots.planner import Plan, Planner
from cardtable.games.hand_and_foot.bots.worth import Worth, odds, table_score, unfinished
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    RED_THREES,
    SPECIAL_BOOKS,
    WILD,
    Meld,
    books_counted,
    books_missing,
    costs,
    threes_at_risk,
    wilds_in,
)
from cardtable.games.hand_and_foot.schedule import last_round
from cardtable.games.hand_and_foot.scoring import SideAtEnd, score_round
from cardtable.games.hand_and_foot.situation import Situation

#: How far the margin between two sides usually moves in the last few turns of a round.
_LATE_SWING = 900
#: However far behind, a side plays on rather than go out with less chance of winning than this.
_FIGHTING_CHANCE = 0.5
#: Guesses at the hidden cards, and the share of them that must end a game to a target for it to be at stake.
_SAMPLES, _AT_STAKE = 200, 0.25
#: An answer of no must promise this many points, since the asker wants to go out.
_COURTESY = 150
#: An unfinished wild meld that costs this much is not gone out over.
_DEAR_WILD_MELD = 500


class Ending(NamedTuple):
    """Ending the round now, weighed against playing on."""

    #: The points that it gains, or loses if negative.
    gain: float
    #: With the game at stake, the chance of winning the game by ending now, and by playing on.
    win_now: float | None = None
    win_later: float = 0

    @property
    def pays(self) -> bool:
        return self.points >= 0

    @property
    def points(self) -> float:
        """`gain`, or with the game at stake the points that would move the chance of winning as much."""
        return self.gain if self.win_now is None else (self.win_now - self.win_later) * 2 * _LATE_SWING


def closing_worth(situation: Situation, worth: Worth) -> Worth:
    """Values positions as if this turn were the last, which is by their score."""
    return Worth(situation, worth.outlook._replace(survival=0), worth.style)


def weigh_going_out(
    view: View, situation: Situation, worth: Worth, plans: tuple[Plan, Plan], chance: Chance
) -> Ending:
    """`plans` are the best turn that goes out, valued by `closing_worth`, and the best that does not."""
    leaving, staying = plans
    rules, melds = situation.rules, check(situation, leaving.first_move).melds
    ready = sum(worth.readiness(kind, count) for kind, count in books_counted(melds, rules).items())
    others = _rivals_gain(view, worth) - _partners_gain(view, worth) + worth.style.eagerness
    gain = leaving.value + rules.going_out_bonus + ready + worth.survival * others - staying.value
    if WILD in unfinished(melds):
        gain = _over_wild_meld(gain, situation, worth)
    return _for_the_game(view, rules, gain, table_score(melds, rules), chance)


def weigh_answer(view: View, situation: Situation, worth: Worth, chance: Chance) -> Ending:
    """The asker has judged the table already, so this weighs what only the partner knows."""
    rules, style = situation.rules, worth.style
    now = table_score(situation.melds, rules, situation.hand)
    next_turn = Planner(situation._replace(drawn=True, answer="yes"), closing_worth(situation, worth))
    best = max((plan.value for plan in (next_turn.staying(), next_turn.leaving()) if plan), default=now)
    mine = best - now + style.partner_foot * (not situation.in_foot)
    gain = _rivals_gain(view, worth) + _COURTESY - mine
    if _strands_wild_meld(view, situation.melds):
        gain = _over_wild_meld(gain, situation, worth)
    # The asker must be about to finish whatever books are missing.
    promised = sum(
        count * (rules.book_bonus[kind] + rules.clean_bonus * (kind in SPECIAL_BOOKS))
        for kind, count in books_missing(situation.melds, rules).items()
    )
    return _for_the_game(view, rules, gain, now + promised, chance)


def _over_wild_meld(gain: float, situation: Situation, worth: Worth) -> float:
    """While a wild meld may yet be finished, no guess at the opponents' gains outweighs a dear one."""
    cost = situation.rules.unfinished_wild_cost
    wilds = unfinished(situation.melds).get(WILD, (0, 0))[1] + wilds_in(situation.hand)
    return min(gain, -cost * worth.wild_book_chance(wilds)) if cost >= _DEAR_WILD_MELD else gain


def _strands_wild_meld(view: View, melds: Sequence[Meld]) -> bool:
    laid = unfinished(melds).get(WILD)
    return laid is not None and BOOK - laid[1] > view["hand_sizes"][view["turn"]]


def _rivals_gain(view: View, worth: Worth) -> float:
    """What the average opposing side stands to gain if the round goes on."""
    style, outlook, rules, sides = worth.style, worth.outlook, worth.rules, view["sides"]
    gain = 0.0
    for side, seats in enumerate(sides):
        if view["seat"] in seats:
            continue
        coming = outlook.turns * rules.draw * len(seats)
        for rank, (naturals, wilds) in unfinished(view["melds"][side]).items():
            if rank == WILD:
                held = sum(view["hand_sizes"][seat] for seat in seats)
                finishes = odds((coming + held) * outlook.shares[WILD])[BOOK - wilds]
                hope = finishes * (rules.wild_bonus + rules.unfinished_wild_cost)
            else:
                hope = worth.promise(coming * outlook.shares[rank], naturals, wilds, worth.clean_bonus(rank))
            gain += style.rival_melds * hope
        if at_risk := threes_at_risk(view["melds"][side], rules):
            gain += costs(at_risk, rules) * odds(coming * outlook.shares["3"])[BOOK - len(at_risk)]
        gain += _holding(view, seats, style.rival_card, style.rival_foot)
    return gain / (len(sides) - 1)


def _partners_gain(view: View, worth: Worth) -> float:
    seats = [seat for seat in view["sides"][view["seat"] % len(view["sides"])] if seat != view["seat"]]
    threes = [card for seat in seats for card in view["shown"][seat] if card in RED_THREES]
    holding = _holding(view, seats, worth.style.partner_card, worth.style.partner_foot)
    return holding + costs(threes, worth.rules)


def _holding(view: View, seats: list[int], card: float, foot: float) -> float:
    packets = sum(bool(view[sizes][seat]) for seat in seats for sizes in ("knee_sizes", "foot_sizes"))
    return float(card * sum(view["hand_sizes"][seat] for seat in seats) + foot * packets)


def _for_the_game(view: View, rules: HouseRules, gain: float, own_score: int, chance: Chance) -> Ending:
    """If this round ends the game only the winner matters, so it guesses the hidden cards to see who wins."""
    own = view["seat"] % len(view["sides"])
    totals = [
        view["scores"][side]
        + _laid_threes_score(view["red_threes"][side], rules)
        + (own_score + rules.going_out_bonus if side == own else table_score(melds, rules))
        for side, melds in enumerate(view["melds"])
    ]
    is_last = view["round"] >= last_round(rules)
    if not (is_last or 0 < rules.target <= max(totals)):
        return Ending(gain)
    finals = [[total] * _SAMPLES for total in totals]
    for seat in range(len(view["hand_sizes"])):
        if seat != view["turn"]:
            side = seat % len(finals)
            finals[side] = list(map(sub, finals[side], sample_costs(view, rules, seat, _SAMPLES, chance)))
    sheets = list(zip(*finals, strict=True))
    if not is_last and sum(max(sheet) >= rules.target for sheet in sheets) < _AT_STAKE * _SAMPLES:
        return Ending(gain)
    margins = [sheet[own] - max(sheet[:own] + sheet[own + 1 :]) for sheet in sheets]
    win_now = sum(margin > 0 for margin in margins) / _SAMPLES
    win_later = (1 + tanh((sum(margins) / _SAMPLES - gain) / _LATE_SWING)) / 2
    return Ending(gain, win_now, max(win_later, _FIGHTING_CHANCE))


def _laid_threes_score(threes: Sequence[str], rules: HouseRules) -> int:
    return sum(line.points[0] for line in score_round([SideAtEnd((), threes, (), False)], rules))
