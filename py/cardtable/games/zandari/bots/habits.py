"""How the expert supposes that others play: they take what they can, and lay high, cheap cards."""

from cardtable.core.shuffle import Chance
from cardtable.games.zandari.bots.bits import JACK, NUMBER_RANKS
from cardtable.games.zandari.bots.situation import Situation
from cardtable.games.zandari.bots.stakes import Stakes

#: The share of a laid card's worth that its player counts as lost.
_LAID_LOSS = 0.5
#: In average cards: the reluctance to play a jack, and to lay a card for each pip it is below ten.
_JACK_RELUCTANCE = 1.6
_LOW_RELUCTANCE = 0.07
#: In average cards: how far a whim can tip the choice.
_WHIM = 1.0
#: Outweighs everything else where the rules compel a capture.
_COMPELLED = 1000


class Habits:
    """The appeal of each card to its holder. For a capture, add the worth of what it takes."""

    def __init__(self, at: Situation, stakes: Stakes) -> None:
        self._whim = stakes.average * _WHIM
        self.to_take: list[float] = []
        self.to_lay: list[float] = []
        for card, worth in enumerate(stakes.worth):
            rank = card >> 2
            kept = stakes.average * _JACK_RELUCTANCE * (rank == JACK)
            low = stakes.average * _LOW_RELUCTANCE * max(0, NUMBER_RANKS - 1 - rank)
            self.to_take.append(worth - kept + _COMPELLED * at.strict)
            self.to_lay.append(-_LAID_LOSS * worth - kept - low)

    def whims(self, chance: Chance) -> list[float]:
        """A random extra appeal for each card, so that no plan counts on others being predictable."""
        fraction, whim = chance.fraction, self._whim
        return [whim * fraction() for _ in self.to_lay]

    def appeal(self, card: int, haul: float, taken: int) -> float:
        return self.to_take[card] + haul if taken else self.to_lay[card]
