"""Where the unseen cards probably are, judging by what each player has done in this deal.

Someone who laid a king while a seven lay on the table probably holds no seven. Each move makes
every card that would have been more appealing less likely to be in that hand.
"""

import math
from collections.abc import Iterator

from cardtable.core.shuffle import Chance
from cardtable.games.zandari.bots.bits import NAMES, cards_in
from cardtable.games.zandari.bots.habits import Habits
from cardtable.games.zandari.bots.hauls import hauls_for
from cardtable.games.zandari.bots.situation import Situation, read_play
from cardtable.games.zandari.bots.stakes import Stakes
from cardtable.games.zandari.round import HAND_SIZE

#: A difference in appeal of this many average cards is one that players start to notice.
_NOTICED = 0.4
#: The chance that a player passes over a far better card, by oversight or by cunning.
_SURPRISE = 0.05
#: Stands for "never" without dividing by zero.
_RULED_OUT = 1e-9
_POSSIBLE = 1e-5
_BALANCING_PASSES = 6


class Beliefs:
    def __init__(self, at: Situation, stakes: Stakes, habits: Habits) -> None:
        self._at = at
        self._cards = cards_in(at.unseen)
        #: For each seat that has hidden cards, its chance of holding each unseen card.
        self._odds = {seat: [1.0] * len(self._cards) for seat in range(at.players) if at.hidden_count(seat)}
        self._weigh_moves(stakes, habits)
        self._balance()

    def next_players_odds(self) -> list[float]:
        """The chance of each of the 52 cards being in the next player's hand."""
        at = self._at
        if at.next_seat not in self._odds:
            return at.even_odds()
        odds = [float(at.shown[at.next_seat] >> card & 1) for card in range(len(NAMES))]
        for card, chance in zip(self._cards, self._odds[at.next_seat], strict=True):
            odds[card] = chance
        return odds

    def deals(self, chance: Chance) -> Iterator[list[int]]:
        """Endless guesses at the other seats' hands.

        A card goes to a seat that is owed it, so even a few guesses hold each card about as often as
        they should. That gives steadier averages than independent draws.
        """
        at = self._at
        fraction = chance.fraction
        bits = [1 << card for card in self._cards]
        owed = {seat: [0.0] * len(bits) for seat in self._odds}
        while True:
            hands = list(at.shown)
            free = list(range(len(bits)))
            for seat, odds in self._odds.items():
                debts = owed[seat] = [debt + p for debt, p in zip(owed[seat], odds, strict=True)]
                claims = [
                    d + fraction() if p > _POSSIBLE else -math.inf for d, p in zip(debts, odds, strict=True)
                ]
                free.sort(key=claims.__getitem__)
                for _ in range(at.hidden_count(seat)):
                    place = free.pop()
                    debts[place] -= 1
                    hands[seat] |= bits[place]
            yield hands

    def _weigh_moves(self, stakes: Stakes, habits: Habits) -> None:
        at = self._at
        hauls = hauls_for(at, stakes.worth)
        table, sizes = at.table, list(at.sizes)
        for seat, text in reversed(at.history):
            sizes[seat] += 1
            if sizes[seat] > HAND_SIZE:
                return
            play = read_play(text)
            table = play.across(table)
            if seat not in self._odds:
                continue
            row = hauls[table]
            chosen = habits.appeal(play.card, *row[play.card >> 2])
            for place, card in enumerate(self._cards):
                haul, taken = row[card >> 2]
                if at.strict and taken and not play.taken:
                    self._odds[seat][place] *= _RULED_OUT
                else:
                    better_by = (habits.appeal(card, haul, taken) - chosen) / (stakes.average * _NOTICED)
                    passed_over = (1 - math.tanh(better_by / 2)) / 2
                    self._odds[seat][place] *= _SURPRISE + (1 - _SURPRISE) * passed_over

    def _balance(self) -> None:
        """Scales the odds until each hand has its size and each card is in one place (Sinkhorn)."""
        sizes = [self._at.hidden_count(seat) for seat in self._odds]
        rows = list(self._odds.values())
        if undealt := len(self._cards) - sum(sizes):
            sizes.append(undealt)
            rows.append([1.0] * len(self._cards))
        for _ in range(_BALANCING_PASSES):
            for row, size in zip(rows, sizes, strict=True):
                scale = size / sum(row)
                row[:] = [p * scale for p in row]
            totals = [sum(column) for column in zip(*rows, strict=True)]
            for row in rows:
                row[:] = [p / total for p, total in zip(row, totals, strict=True)]
