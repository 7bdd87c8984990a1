"""The normal bot counts the cards it has seen and weighs what it leaves on the table.

It scores each move as what it wins, less what the next player can expect to take from the table
that is left, plus a little for a capture that it sets up for itself. A jack is kept until it wins
enough. It looks no further, draws no conclusions from others' moves, and ignores the match score.
"""

import math

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.zandari.bots.bits import JACK, cards_in, is_sweep, likeness
from cardtable.games.zandari.bots.hauls import hauls_for
from cardtable.games.zandari.bots.situation import Play, Situation
from cardtable.games.zandari.bots.stakes import Stakes
from cardtable.games.zandari.bots.weights import TUNED, Weights

# Multiple captures on a crowded table can offer thousands.
_CAPTURES_PER_CARD = 6
#: The share of a last card that counts as lost if it is left with nothing to take.
_STRANDED = 0.5


def choose(view: View, chance: Chance, weights: Weights = TUNED) -> str:
    at = Situation(view)
    judge = Judge(at, Stakes(at, weights, for_match=False), at.even_odds(), weights)
    return max(judge.shortlist(), key=judge.score).text


class Judge:
    """Scores moves by looking one turn ahead. `odds` is the next player's chance of holding each card."""

    def __init__(self, at: Situation, stakes: Stakes, odds: list[float], weights: Weights) -> None:
        self._at = at
        self._stakes = stakes
        self._weights = weights
        self._jack = stakes.average * (weights.jack if at.stock_size else weights.last_jack)
        self._risks: dict[int, float] = {}
        self.hauls = hauls_for(at, stakes.worth)
        # Each rank that the next player may hold, with the chance of that and the card's likely worth.
        self._threats = []
        for first in range(0, len(odds), 4):
            chances = odds[first : first + 4]
            if any(chances):
                worth = sum(p * stakes.worth[card] for card, p in enumerate(chances, first)) / sum(chances)
                self._threats.append((first >> 2, 1 - math.prod(1 - p for p in chances), worth))

    def shortlist(self) -> list[Play]:
        """The moves worth weighing: each card's richest captures, with one of any that are alike."""
        unlike: dict[object, list[Play]] = {}
        for play in sorted(self._at.plays, key=self.gain, reverse=True):
            kept = unlike.setdefault(likeness(1 << play.card), [])
            if len(kept) < _CAPTURES_PER_CARD and all(
                likeness(k.taken) != likeness(play.taken) for k in kept
            ):
                kept.append(play)
        return [play for kept in unlike.values() for play in kept]

    def gain(self, play: Play) -> float:
        return self._stakes.of(play.won) + self._at.sweep_bonus * is_sweep(
            play.card, play.taken, self._at.table
        )

    def score(self, play: Play) -> float:
        return self.gain(play) + self.outlook(play.card, self._at.hand, play.across(self._at.table))

    def outlook(self, card: int, hand: int, left: int) -> float:
        """All that counts besides the gain, when this card from this hand leaves that table."""
        worth = self._stakes.worth
        row = self.hauls[left]
        kept = cards_in(hand ^ 1 << card)
        follow_up = 0.0
        for other in kept:
            haul, taken = row[other >> 2]
            if taken and haul + worth[other] > follow_up:
                follow_up = haul + worth[other]
        spent = self._jack * math.sqrt(len(kept)) if card >> 2 == JACK else 0
        stranded = _STRANDED * worth[kept[0]] if len(kept) == 1 and not follow_up else 0
        return self._weights.follow_up * follow_up - self._weights.risk * self.risk(left) - spent - stranded

    def risk(self, table: int) -> float:
        """What the next player can expect to win from this table, taking the best they can."""
        risk = self._risks.get(table)
        if risk is None:
            row = self.hauls[table]
            risk = 0.0
            for haul, chance in sorted([(row[r][0] + w, p) for r, p, w in self._threats if row[r][1]]):
                risk += chance * (haul - risk)
            self._risks[table] = risk
        return risk
