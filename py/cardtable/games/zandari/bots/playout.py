"""Plays out the rest of a deal with guessed hands: others by their habits, oneself as the normal bot."""

import math
from collections.abc import Iterable

from cardtable.core.shuffle import Chance
from cardtable.games.zandari.bots.bits import JACK, cards_in
from cardtable.games.zandari.bots.ending import Ending
from cardtable.games.zandari.bots.habits import Habits
from cardtable.games.zandari.bots.normal import Judge
from cardtable.games.zandari.bots.situation import Play, Situation
from cardtable.games.zandari.bots.stakes import Stakes
from cardtable.games.zandari.round import HAND_SIZE

#: The share of the table that counts for whoever plays first in the next deal.
_FIRST_TURN_SHARE = 0.35
#: What a turn of the last deal, and judging one card, cost in ordinary turns.
_LAST_DEAL_WORK = 3
_JUDGING_WORK = 4


class Playout:
    def __init__(self, at: Situation, stakes: Stakes, habits: Habits, judge: Judge) -> None:
        self._at = at
        self._stakes = stakes
        self._habits = habits
        self._judge = judge
        self._turns = at.turns_after_this()
        self._signs = [stakes.signs[seat % at.sides] for seat in range(at.players)]
        self._leader = (at.seat + sum(at.sizes)) % at.players
        self._own_cards: dict[tuple[int, int], int] = {}
        self._whims: list[float] = []
        #: Turns played so far, by which the search is bounded.
        self.work = 0

    def values(self, plays: Iterable[Play], others: list[int], chance: Chance) -> list[float]:
        """What each play leads to if the other seats hold these cards."""
        self._whims = self._habits.whims(chance)
        return [self._value(play, others) for play in plays]

    def _value(self, play: Play, others: list[int]) -> float:
        at = self._at
        hands = others.copy()
        hands[at.seat] = at.hand ^ 1 << play.card
        if at.stock_size:
            return self._judge.gain(play) + self._to_next_deal(play.across(at.table), hands)
        return self._to_the_end(Ending.of(at).after(at, at.side, play.card, play.taken), hands, 0)

    def _to_next_deal(self, table: int, hands: list[int]) -> float:
        hauls, worth, signs, own = self._judge.hauls, self._stakes.worth, self._signs, self._at.seat
        total = 0.0
        for seat in self._turns:
            hand = hands[seat]
            if not hand & hand - 1:
                card = hand.bit_length() - 1
            elif seat == own:
                card = self._own_card(hand, table)
            else:
                card = self._habitual_card(hand, table)
            hands[seat] = hand ^ 1 << card
            haul, taken = hauls[table][card >> 2]
            if taken:
                total += signs[seat] * (haul + worth[card])
            table ^= taken or 1 << card
        self.work += len(self._turns)
        return total + signs[self._leader] * _FIRST_TURN_SHARE * hauls[table][JACK][0]

    def _to_the_end(self, ending: Ending, hands: list[int], turn: int) -> float:
        """In the last deal the real score decides, and this seat tries each of its cards."""
        at = self._at
        self.work += _LAST_DEAL_WORK
        if turn == len(self._turns):
            return ending.worth(self._stakes)
        seat = self._turns[turn]
        hand = hands[seat]
        row = self._judge.hauls[ending.table]
        if seat != at.seat:
            cards = [self._habitual_card(hand, ending.table)]
        elif hand.bit_count() >= HAND_SIZE:  # Only a given position has such hands; trying all would not end.
            cards = [self._own_card(hand, ending.table)]
        else:
            cards = self._playable(hand, ending.table)
        best = -math.inf
        for card in cards:
            hands[seat] = hand ^ 1 << card
            after = ending.after(at, seat % at.sides, card, row[card >> 2][1])
            best = max(best, self._to_the_end(after, hands, turn + 1))
        hands[seat] = hand
        return best

    def _habitual_card(self, hand: int, table: int) -> int:
        # This is the search's innermost loop, so `Habits.appeal` is written out.
        row, to_take, to_lay = self._judge.hauls[table], self._habits.to_take, self._habits.to_lay
        best, chosen = -math.inf, 0
        for card in cards_in(hand):
            haul, taken = row[card >> 2]
            appeal = (to_take[card] + haul if taken else to_lay[card]) + self._whims[card]
            if appeal > best:
                best, chosen = appeal, card
        return chosen

    def _own_card(self, hand: int, table: int) -> int:
        """Judged without the guessed hands, which this seat will not know when the time comes."""
        known = self._own_cards.get((hand, table))
        if known is not None:
            return known
        row = self._judge.hauls[table]

        def score(card: int) -> float:
            haul, taken = row[card >> 2]
            gain = haul + self._stakes.worth[card] if taken else 0
            return gain + self._judge.outlook(card, hand, table ^ (taken or 1 << card))

        self.work += _JUDGING_WORK * hand.bit_count()
        card = self._own_cards[hand, table] = max(self._playable(hand, table), key=score)
        return card

    def _playable(self, hand: int, table: int) -> list[int]:
        row = self._judge.hauls[table]
        takers = [card for card in cards_in(hand) if row[card >> 2][1]] if self._at.strict else []
        return takers or list(cards_in(hand))
