"""What a side's melds and one player's cards are worth: points scored, and points hoped for.

The worth is a sum with one term for each rank, one for the wilds and one for the number of cards
held, which is what lets the planner search a whole turn quickly.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp

from cardtable.core.cards import JOKER
from cardtable.games.hand_and_foot.bots.outlook import Outlook
from cardtable.games.hand_and_foot.bots.style import Style
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.melds import (
    BONUS_BOOKS,
    BOOK,
    DEAD,
    SMALLEST_MELD,
    SPECIAL_BOOKS,
    WILD,
    Meld,
    books_counted,
    books_missing,
    by_use,
    card_cost,
    card_points,
    costs,
    meld_rank,
    meld_ranks,
    points,
    threes_at_risk,
    use_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.scoring import SideAtEnd, score_round
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR

#: The clean and dirty bonuses together, at which the weights are given.
_CLASSIC_BONUSES = 800
#: Nobody knows when the round will end, so arrivals vary more than a Poisson count would.
_SPREAD = 0.36
#: The chance of still holding a card at the end, if there are turns left to shed it.
_LINGERING = 0.01
#: The share of their price that wilds spent on a wild book would have earned elsewhere.
_FORGONE = 0.85
#: The cost of holding a card that could be melded, the extra if it fits the table, and the extra for
#: putting off a book. Waiting gains next to nothing, and a partner cannot build on what is held.
_WITHHELD, _FIT_WITHHELD, _BOOK_WITHHELD = 10, 40, 200
#: The share of a needed wild book's hope that wilds keep while they are still in the hand.
_UNANNOUNCED = 0.6
#: What a discard costs for fitting the side's own meld, beyond the book that it delays.
_WASTED_FIT = 80
#: The chance of having the wilds to close a meld of threes that is one or two short when time runs out.
_CLOSED_IN_TIME = 0.5


@lru_cache(maxsize=4096)
def _odds(twentieths: int) -> tuple[float, ...]:
    """For 0 to 7 cards, the chance that at least so many arrive: a negative binomial's tail."""
    ratio = 1 - 1 / (1 + _SPREAD * twentieths / 20)
    exactly, tail = (1 - ratio) ** (1 / _SPREAD), [1.0]
    for count in range(BOOK):
        tail.append(tail[-1] - exactly)
        exactly *= ratio * (1 / _SPREAD + count) / (count + 1)
    return tuple(tail)


def odds(mean: float) -> tuple[float, ...]:
    return _odds(round(mean * 20))


def table_score(melds: Sequence[Meld], rules: HouseRules, left: Sequence[str] = ()) -> int:
    """What these melds, and cards left, would score if the round ended now."""
    return sum(line.points[0] for line in score_round([SideAtEnd(melds, (), left, False)], rules))


def unfinished(melds: Sequence[Meld]) -> dict[str, tuple[int, int]]:
    """The naturals and wilds in each rank's unfinished meld."""
    return {
        meld_rank(meld): (len(meld) - wilds_in(meld), wilds_in(meld)) for meld in melds if len(meld) < BOOK
    }


def open_books(situation: Situation) -> set[str]:
    """The ranks whose naturals can go on a book."""
    if not situation.rules.add_to_books:
        return set()
    return {meld_rank(meld) for meld in situation.melds if len(meld) >= BOOK}


class Worth:
    """Values the positions that one turn can lead to, all under the same outlook."""

    def __init__(self, situation: Situation, outlook: Outlook, style: Style) -> None:
        rules = self.rules = situation.rules
        self.outlook, self.style, self.in_foot = outlook, style, situation.in_foot
        self.survival = outlook.survival
        self._most_wilds = rules.wild_limits.among(BOOK)
        self._risk = 1 - self.survival * (1 - _LINGERING)
        self._scale = max(0.25, (rules.clean_bonus + rules.dirty_bonus) / _CLASSIC_BONUSES)
        patience = 1 - exp(-outlook.turns / 6)
        price = style.wild_price + style.early_wild_price * patience + style.foot_wild_price * self.in_foot
        price += style.late_wild_price * outlook.rivals_progress
        self.wild_price = rules.dirty_bonus * max(0, price)

        missing = books_missing(situation.melds, rules)
        urges = {"clean": style.needed_clean, "dirty": style.needed_dirty, "wild": style.needed_wild}
        urges |= dict.fromkeys(SPECIAL_BOOKS, style.needed_special)
        self._urges = {kind: urge * self._scale for kind, urge in urges.items()}
        self._needs_wild = "wild" in missing
        self._keenness = self._clean_candidates(situation, missing)
        # An empty hand is little use until the hard books are made.
        self._nearness: float = 1 / (1 + sum(missing.values()) - missing.get("dirty", 0))
        self._outlet = style.open_meld + style.partner_outlet * outlook.partners_hold
        self._loose_habits = (0, -style.odd_card, style.foot_pair if self.in_foot else style.pair)
        # Drafts and sampled draws ask for the same things again and again.
        self.rank, self.wilds = cache(self._rank), cache(self._wilds)

    def clean_bonus(self, rank: str) -> int:
        extra = sum(self.rules.book_bonus[kind] for kind, special in BONUS_BOOKS.items() if rank == special)
        return self.rules.clean_bonus + extra

    def readiness(self, kind: str, books: int) -> float:
        """The extra worth of a side's books of one kind, for counting towards going out."""
        needed = self.survival * self._urges[kind] * min(books, self.rules.books_needed[kind])
        # A wild book keeps what it was worth as a meld, or it would never be finished.
        return float(needed + (books * self._wild_lead(BOOK) if kind == "wild" else 0))

    def promise(self, arrivals: float, naturals: int, wilds: int, clean_bonus: float) -> float:
        """The bonus that an unfinished meld can expect, from naturals to come or wilds to close it."""
        at_least, dirty = odds(arrivals), self.rules.dirty_bonus
        gap = max(0, BOOK - naturals - wilds)
        value: float = at_least[gap] * (dirty if wilds else clean_bonus)
        for spent in range(1, min(gap, self._most_wilds - wilds) + 1):
            short_by_this = at_least[gap - spent] - at_least[gap - spent + 1]
            value += short_by_this * self.style.closing * max(0, dirty - spent * self.wild_price)
        return value

    def _rank(self, rank: str, naturals: int, wilds: int, held: int, *, has_book: bool) -> float:
        """One rank's unfinished meld and cards in hand. `has_book` if naturals can go on its book."""
        style, each = self.style, card_points(rank + "C", self.rules)
        bonus = self.clean_bonus(rank) + self._keenness.get(rank, 0)
        hope = self.promise(self.outlook.arrivals[rank], naturals + held, wilds, bonus)
        if naturals or held >= SMALLEST_MELD:
            hope += held * (each - _WITHHELD * self._scale)
        else:
            hope *= style.loose
        habits = self._outlet if naturals or has_book else self._loose_habits[min(held, PAIR)]
        habits -= style.extra_wild * max(0, wilds - 1)
        habits -= _FIT_WITHHELD * held * bool(naturals or has_book)
        habits -= _BOOK_WITHHELD * (naturals + wilds + held >= BOOK)
        if self.rules.pickup and held >= PAIR and naturals + wilds + PAIR < BOOK:
            habits += style.taking_pair
        # What threes cost depends on their colours, so that is left to `live_threes`.
        return self.survival * (hope + habits * self._scale) - self._risk * held * each * (rank != "3")

    def dead_threes(self, cards: Sequence[str]) -> float:
        return -self._caught_with(cards) - self.survival * self._scale * self.style.dead_card * len(cards)

    def live_threes(self, held: Sequence[str], at_risk: Sequence[str], wilds: int) -> float:
        """Threes that could meld: those `held`, and those `at_risk` in a meld with so many wilds."""
        value = -self._caught_with(held)
        if at_risk:
            at_least = odds(self.outlook.arrivals["3"])
            gap = max(0, BOOK - len(at_risk) - wilds - len(held))
            with_wilds = at_least[max(0, gap - min(PAIR, self._most_wilds - wilds))]
            finishes = self.survival * (at_least[gap] + _CLOSED_IN_TIME * (with_wilds - at_least[gap]))
            value -= (1 - finishes) * self._stake(at_risk)
        return value

    def _stake(self, at_risk: Sequence[str]) -> int:
        return costs(at_risk, self.rules) + points(at_risk, self.rules)

    def _caught_with(self, threes: Sequence[str]) -> float:
        """They leave one a turn, dearest first, so each is likelier than the last to be caught."""
        each = sorted((card_cost(card, self.rules) for card in threes), reverse=True)
        another_turn = self.survival * exp(-1 / (2 * self.outlook.turns))
        shed = [(1 - self._risk) * another_turn**wait for wait in range(len(each))]
        return sum(cost * (1 - chance) for cost, chance in zip(each, shed, strict=True))

    def _wilds(self, melded: int, count: int, jokers: int) -> float:
        """An unfinished wild meld of this many cards, and `count` wilds in hand, `jokers` included."""
        style, rules = self.style, self.rules
        value = (2 * self.survival - 1) * (20 * count + 30 * jokers)
        promised = min(count, BOOK - melded) if melded else 0
        free = sum(style.wild_decay**index for index in range(count - promised))
        value += self.survival * self.wild_price * free
        if not rules.wild_melds:
            return value
        finishes = self.wild_book_chance(melded + count)
        prize = rules.wild_bonus + self._needs_wild * self._urges["wild"]
        gain = prize - (BOOK - melded - promised) * self.wild_price * _FORGONE
        if melded:
            wary = style.caution * self.outlook.wariness if self.survival and not self._needs_wild else 1
            loss = (1 - finishes) * wary * rules.unfinished_wild_cost
            value += self._wild_lead(melded + promised)
            return float(value + finishes * gain - loss - self.survival * _WITHHELD * promised)
        # Before the foot, saved wilds would block the way to it.
        saving = style.hoarding if self.in_foot else style.early_hoarding
        if self._needs_wild:
            saving = _UNANNOUNCED * self.in_foot
        return float(value + saving * finishes * max(0, gain))

    def _wild_lead(self, wilds: int) -> float:
        cards = min(wilds, BOOK - 1) - SMALLEST_MELD
        return float(self.survival * self.style.wild_meld_lead * self.rules.wild_bonus * cards)

    def wild_book_chance(self, wilds: int) -> float:
        """The chance of a wild book, with this many in hand or melded."""
        return self.survival * odds(self.outlook.arrivals[WILD])[max(0, BOOK - wilds)]

    def tempo(self, kept: int, wilds: int, *, discarded: bool) -> float:
        """The worth of ending with so many cards, `wilds` among them, on the way to the foot or out."""
        style, weight, knee = self.style, self.survival * self._scale, self.outlook.knee
        burden = kept + knee - wilds * (1 - style.wild_burden)
        if self.in_foot:
            return -weight * burden * (style.foot_card + style.closing_card * self._nearness)
        if kept or knee:
            return -weight * style.stuck * (1 - exp(-burden * style.stuck_per_card / self.outlook.turns))
        return weight * style.foot + (0 if discarded else self._scale * style.running_foot)

    def discard_cost(self, rank: str, *, fits: bool) -> float:
        """What a natural may hand the next player, and the waste if it `fits` the side's own meld."""
        gift = self.style.gift * self.outlook.giveaway.get(rank, 0)
        return self._scale * (gift + self.survival * _WASTED_FIT * fits)

    def banked(self, melds: Sequence[Meld]) -> float:
        """Points on the table, leaving the risks of unfinished melds to `wilds` and `live_threes`."""
        waived = self.rules.unfinished_wild_cost * (WILD in unfinished(melds))
        waived += self._stake(threes_at_risk(melds, self.rules))
        ready = sum(self.readiness(kind, count) for kind, count in books_counted(melds, self.rules).items())
        return float(table_score(melds, self.rules) + waived + ready)

    def standing(self, situation: Situation, discard: str = "") -> float:
        """The worth of laying nothing more, and discarding this card if one is named."""
        hand, value = list(situation.hand), self.banked(situation.melds)
        melds, books = unfinished(situation.melds), open_books(situation)
        if discard:
            hand.remove(discard)
            if use_of(discard, self.rules) not in (WILD, DEAD):
                value -= self.discard_cost(discard[0], fits=discard[0] in (*melds, *books))
        held = by_use(hand, self.rules)
        for rank in meld_ranks(self.rules):
            value += self.rank(
                rank, *melds.get(rank, (0, 0)), len(held.get(rank, ())), has_book=rank in books
            )
        wilds = held.get(WILD, [])
        value += self.dead_threes(held.get(DEAD, ()))
        at_risk = threes_at_risk(situation.melds, self.rules)
        value += self.live_threes(held.get("3", ()), at_risk, melds.get("3", (0, 0))[1])
        value += self.wilds(melds.get(WILD, (0, 0))[1], len(wilds), wilds.count(JOKER))
        return value + self.tempo(len(hand), len(wilds), discarded=bool(discard))

    def _clean_candidates(self, situation: Situation, missing: dict[str, int]) -> dict[str, float]:
        """Extra worth for the ranks nearest to the clean books still needed, and for one more at half."""
        held, melds = by_use(situation.hand, self.rules), unfinished(situation.melds)
        sizes = {
            rank: melds.get(rank, (0, 0))[0] + len(held.get(rank, ())) for rank in meld_ranks(self.rules)
        }
        extra = {rank: self._urges[kind] for kind, rank in SPECIAL_BOOKS.items() if kind in missing}
        if needed := missing.get("clean"):
            clean = [rank for rank in sizes if rank not in extra and not melds.get(rank, (0, 0))[1]]
            urge = self._urges["clean"] * self.style.keenness
            for place, rank in enumerate(sorted(clean, key=lambda rank: -sizes[rank])[: needed + 1]):
                extra[rank] = urge if place < needed else urge / 2
        # A book that can be made now needs no encouraging, and must not be put off for it.
        return {rank: worth for rank, worth in extra.items() if sizes[rank] < BOOK}
