"""What each card is worth now, and what a finished hand is worth.

The unit is a point of lead. A card counts for as much as it shifts the races for most cards and
most clubs, so it is dear in a close race and nearly worthless in a settled one. Playing for the
match, each of the four scores also counts by how much it changes the chance of winning the game.
"""

import math
from collections.abc import Sequence
from itertools import product

from cardtable.games.zandari.bots.bits import CLUBS, NAMES, PRIZES, cards_in
from cardtable.games.zandari.bots.situation import Situation
from cardtable.games.zandari.bots.weights import Weights
from cardtable.games.zandari.scoring import MOST_CARDS_POINTS, sole_leader

#: For most cards, most clubs, mala and velika.
_POINTS = (MOST_CARDS_POINTS, 1, 1, 1)
_HAND_POINTS = sum(_POINTS)
#: A logistic curve this steep is close to the normal distribution.
_STEEPNESS = 1.7
#: In one hand the leader gains about this many points, and the lead changes by about this many.
_LEADERS_PACE = 2.9
_LEAD_SWING = 3.2
#: Keeps the bot trying for cards and points when the race or the game is as good as over.
_LEAST_CARD_WORTH = 0.003
_WINS_PER_POINT = 0.002
#: The chance of winning is only an estimate, so the rest of a score's importance is its plain points.
_MATCH_SHARE = 0.8


class Stakes:
    def __init__(self, at: Situation, weights: Weights, *, for_match: bool) -> None:
        self._at = at
        self._for_match = for_match
        piled = sum(at.piles)
        clubs_left = min(at.cards_left, (CLUBS & ~piled).bit_count())
        card_counts = [pile.bit_count() for pile in at.piles]
        club_counts = [(pile & CLUBS).bit_count() for pile in at.piles]
        card_chance, card_slope = _race(card_counts, at.side, at.cards_left, weights.card_swing)
        club_chance, club_slope = _race(club_counts, at.side, clubs_left, weights.club_swing)
        prize_chances = [at.piles[at.side] >> p & 1 if piled >> p & 1 else 1 / at.sides for p in PRIZES]
        cards, clubs, *prizes = self._importance([card_chance, club_chance, *prize_chances])

        per_card = cards * card_slope + _LEAST_CARD_WORTH
        per_club = clubs * club_slope
        #: What winning each card is worth.
        self.worth = [per_card + per_club * (CLUBS >> card & 1) for card in range(len(NAMES))]
        for prize, importance in zip(PRIZES, prizes, strict=True):
            self.worth[prize] += importance
        loose = sum(i for prize, i in zip(PRIZES, prizes, strict=True) if not piled >> prize & 1)
        #: The worth of an average card that is still to be won.
        self.average = per_card + per_club / 4 + loose / at.cards_left
        #: What a point to each side is worth to this one. A rival counts by how dangerous it is.
        self.signs = self._signs()

    def of(self, cards: int) -> float:
        return sum(map(self.worth.__getitem__, cards_in(cards)))

    def final(self, piles: Sequence[int], scores: Sequence[int]) -> float:
        """The worth of a hand that ends with these piles, given the scores before they are counted."""
        totals = [
            s + (pile >> PRIZES[0] & 1) + (pile >> PRIZES[1] & 1)
            for s, pile in zip(scores, piles, strict=True)
        ]
        if (side := sole_leader([pile.bit_count() for pile in piles])) is not None:
            totals[side] += MOST_CARDS_POINTS
        if (side := sole_leader([(pile & CLUBS).bit_count() for pile in piles])) is not None:
            totals[side] += 1
        return self._standing(totals)

    def _standing(self, totals: Sequence[float]) -> float:
        at = self._at
        lead = totals[at.side] - (sum(totals) - totals[at.side]) / (at.sides - 1)
        if not self._for_match:
            return lead
        return _win_chances(totals, at.target)[at.side] + _WINS_PER_POINT * lead

    def _importance(self, chances: Sequence[float]) -> Sequence[float]:
        """What each of the four scores matters, scaled to add up to the hand's five points."""
        if not self._for_match:
            return _POINTS
        at = self._at
        standings = []
        for own in range(_HAND_POINTS + 1):
            each_rival = (_HAND_POINTS - own) / (at.sides - 1)
            totals = [s + (own if side == at.side else each_rival) for side, s in enumerate(at.scores)]
            standings.append(self._standing(totals))
        gains = []
        for item, points in enumerate(_POINTS):
            others = [((p, chances[i]), (0, 1 - chances[i])) for i, p in enumerate(_POINTS) if i != item]
            gains.append(
                sum(
                    x * y * z * (standings[a + b + c + points] - standings[a + b + c])
                    for (a, x), (b, y), (c, z) in product(*others)
                )
            )
        scale = _MATCH_SHARE * _HAND_POINTS / sum(gains)
        return [scale * gain + (1 - _MATCH_SHARE) * p for gain, p in zip(gains, _POINTS, strict=True)]

    def _signs(self) -> list[float]:
        at = self._at
        threats = [1.0] * at.sides
        if self._for_match:
            threats = [1 / at.sides + chance for chance in _win_chances(at.scores, at.target)]
        rivals = sum(threats) - threats[at.side]
        return [1 if side == at.side else -threat / rivals for side, threat in enumerate(threats)]


def _race(counts: Sequence[int], side: int, left: int, swing: float) -> tuple[float, float]:
    """A side's chance of ending with the most, and the lead that one more gains per point at stake."""
    most = max(counts)
    steepness = _STEEPNESS / (swing * math.sqrt(left + 1))
    strengths = [math.exp(steepness * (count - most)) * (count + left >= most) for count in counts]
    chance = strengths[side] / sum(strengths)
    return chance, 2 * steepness * chance * (1 - chance)


def _win_chances(scores: Sequence[float], target: int) -> list[float]:
    most = max(scores)
    if most >= target and scores.count(most) == 1:
        return [float(score == most) for score in scores]
    hands_left = max(0, target - most) / _LEADERS_PACE + 0.5
    steepness = _STEEPNESS / (_LEAD_SWING * math.sqrt(hands_left))
    strengths = [math.exp(steepness * (score - most)) for score in scores]
    total = sum(strengths)
    return [strength / total for strength in strengths]
