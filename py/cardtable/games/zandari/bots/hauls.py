"""The most valuable capture for each rank on a given table, worked out once for each table."""

from cardtable.core.cards import RANKS
from cardtable.games.zandari.bots.bits import JACK, NUMBER_RANKS
from cardtable.games.zandari.bots.situation import Situation

#: For each rank, the worth of the table cards that it takes, and their mask (0 if it takes nothing).
Row = list[tuple[float, int]]


class _SingleHauls(dict[int, Row]):
    """One match or sum. Each table's row extends the row of the same table less one card."""

    def __init__(self, worth: list[float]) -> None:
        super().__init__({0: [(0.0, 0)] * len(RANKS)})
        self._worth = worth

    def __missing__(self, table: int) -> Row:
        card = table.bit_length() - 1
        bit, rank, worth = 1 << card, card >> 2, self._worth[card]
        without = self[table ^ bit]
        row = self[table] = without.copy()
        for total in range(rank + 1, NUMBER_RANKS):
            rest_worth, rest = without[total - rank - 1]
            if rest and rest_worth + worth > row[total][0]:
                row[total] = rest_worth + worth, rest | bit
        if worth > row[rank][0]:
            row[rank] = worth, bit
        row[JACK] = without[JACK][0] + worth, table
        return row


class _HouseHauls(dict[int, Row]):
    """Adds sweeps and multiple captures. Sets are gathered greedily, which is fast and nearly best."""

    def __init__(self, single: _SingleHauls, at: Situation) -> None:
        self._single = single
        self._at = at

    def __missing__(self, table: int) -> Row:
        row = self[table] = self._single[table].copy()
        for rank, (worth, taken) in enumerate(row):
            if taken and rank != JACK:
                while self._at.multiple and (more := self._single[table ^ taken][rank])[1]:
                    worth, taken = worth + more[0], taken | more[1]
                row[rank] = worth + self._at.sweep_bonus * (taken == table), taken
        return row


def hauls_for(at: Situation, worth: list[float]) -> dict[int, Row]:
    """A mapping that answers for any table."""
    single = _SingleHauls(worth)
    return _HouseHauls(single, at) if at.multiple or at.sweep_bonus else single
