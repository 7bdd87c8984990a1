"""Whether to end the round: going out, and answering a partner who asks to."""

from collections.abc import Sequence
from math import tanh
from typing import NamedTuple

from cardtable.games.hand_and_foot.bots.hidden import sample_holdings, unseen_cards
from cardtable.games.hand_and_foot.bots.planner import Plan, Planner
from cardtable.games.hand_and_foot.bots.worth import Worth, odds, table_score, unfinished
from cardtable.games.hand_and_foot.legality import check
from cardtable.games.hand_and_foot.melds import BOOK, WILD, Meld, books_missing, points
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.round import View
from cardtable.shuffle import Chance

#: How far the margin between two sides usually moves in the last few turns of a round.
_LATE_SWING = 900
#: However far behind, a side plays on rather than go out with less chance of winning than this.
_FIGHTING_CHANCE = 0.25
#: An answer of no must promise this many points, since the asker wants to go out.
_COURTESY = 150


class Ending(NamedTuple):
    """Ending the round now, weighed against playing on."""

    #: The points that it gains, or loses if negative.
    gain: float
    #: In the last round, the chance of winning the game by ending now, and by playing on.
    win_now: float | None = None
    win_later: float = 0

    @property
    def pays(self) -> bool:
        return self.points >= 0

    @property
    def points(self) -> float:
        """`gain`, or in the last round the points that would move the chance of winning as much."""
        return self.gain if self.win_now is None else (self.win_now - self.win_later) * 2 * _LATE_SWING


def closing_worth(situation: Situation, worth: Worth) -> Worth:
    """Values positions as if this turn were the last, which is by their score."""
    return Worth(situation, worth.outlook._replace(survival=0), worth.style)


def weigh_going_out(
    view: View, situation: Situation, worth: Worth, plans: tuple[Plan, Plan], chance: Chance
) -> Ending:
    """`plans` are the best turn that goes out, valued by `closing_worth`, and the best that does not."""
    leaving, staying = plans
    rules = situation.rules
    ready = sum(worth.readiness(kind, rules[f"need_{kind}"]) for kind in ("clean", "dirty", "wild"))
    others = _rivals_gain(view, worth) - _partners_gain(view, worth) + worth.style.eagerness
    gain = leaving.value + rules["going_out_bonus"] + ready + worth.survival * others - staying.value
    melds = check(situation, leaving.first_move).melds
    return _for_the_game(view, worth, gain, table_score(melds, rules), chance)


def weigh_answer(view: View, situation: Situation, worth: Worth, chance: Chance) -> Ending:
    """The asker has judged the table already, so this weighs what only the partner knows."""
    rules, style = situation.rules, worth.style
    now = table_score(situation.melds, rules, situation.hand)
    next_turn = Planner(situation._replace(drawn=True, answer="yes"), closing_worth(situation, worth))
    best = max((plan.value for plan in (next_turn.staying(), next_turn.leaving()) if plan), default=now)
    mine = best - now + style.partner_foot * (not situation.in_foot)
    if _strands_wild_meld(view, situation.melds):
        mine = max(mine, rules["unfinished_wild_cost"])
    gain = _rivals_gain(view, worth) + _COURTESY - mine
    # The asker must be about to finish whatever books are missing.
    promised = sum(rules[f"{kind}_bonus"] * n for kind, n in books_missing(situation.melds, rules).items())
    return _for_the_game(view, worth, gain, now + promised, chance)


def _strands_wild_meld(view: View, melds: Sequence[Meld]) -> bool:
    laid = unfinished(melds).get(WILD)
    return laid is not None and BOOK - laid[1] > view["hand_sizes"][view["turn"]]


def _rivals_gain(view: View, worth: Worth) -> float:
    """What the average opposing side stands to gain if the round goes on."""
    style, outlook, rules, sides = worth.style, worth.outlook, view["rules"], view["sides"]
    gain = 0.0
    for side, seats in enumerate(sides):
        if view["seat"] in seats:
            continue
        coming = outlook.turns * rules["draw"] * len(seats)
        for rank, (naturals, wilds) in unfinished(view["melds"][side]).items():
            if rank == WILD:
                held = sum(view["hand_sizes"][seat] for seat in seats)
                finishes = odds((coming + held) * outlook.shares[WILD])[BOOK - wilds]
                hope = finishes * (rules["wild_bonus"] + rules["unfinished_wild_cost"])
            else:
                hope = worth.promise(coming * outlook.shares[rank], naturals, wilds, worth.clean_bonus(rank))
            gain += style.rival_melds * hope
        gain += _holding(view, seats, style.rival_card, style.rival_foot)
    return gain / (len(sides) - 1)


def _partners_gain(view: View, worth: Worth) -> float:
    seats = [seat for seat in view["sides"][view["seat"] % len(view["sides"])] if seat != view["seat"]]
    return _holding(view, seats, worth.style.partner_card, worth.style.partner_foot)


def _holding(view: View, seats: list[int], card: float, foot: float) -> float:
    return float(
        sum(card * view["hand_sizes"][seat] + foot * bool(view["foot_sizes"][seat]) for seat in seats)
    )


def _for_the_game(view: View, worth: Worth, gain: float, own_score: int, chance: Chance) -> Ending:
    """In the last round only the winner matters, so it deals out the hidden cards to see who that is."""
    rules, samples = view["rules"], worth.style.sampled_endings
    if view["round"] < len(rules["openings"]) or not samples or not worth.survival:
        return Ending(gain)
    own = view["seat"] % len(view["sides"])
    totals = [
        view["scores"][side]
        + rules["red_three_bonus"] * len(view["red_threes"][side])
        + (own_score + rules["going_out_bonus"] if side == own else table_score(melds, rules))
        for side, melds in enumerate(view["melds"])
    ]
    unseen, margins = unseen_cards(view), []
    for _ in range(samples):
        finals = list(totals)
        for seat, cards in enumerate(sample_holdings(view, unseen, chance)):
            if seat != view["turn"]:
                finals[seat % len(finals)] -= points(cards, rules)
        margins.append(finals.pop(own) - max(finals))
    win_now = sum(margin > 0 for margin in margins) / samples
    win_later = (1 + tanh((sum(margins) / samples - gain) / _LATE_SWING)) / 2
    return Ending(gain, win_now, max(win_later, _FIGHTING_CHANCE))
