"""What a card can take from the table."""

from collections.abc import Iterator, Sequence

NUMBERS = {rank: number for number, rank in enumerate("A23456789T", 1)}


def is_jack(card: str) -> bool:
    return card[0] == "J"


def captures(card: str, table: Sequence[str], multiple: bool) -> list[list[str]]:
    """Each different set of table cards that the card can take, in the table's order.

    >>> captures("8H", ["8C", "5D", "3S"], multiple=False)
    [['8C'], ['5D', '3S']]
    """
    if is_jack(card):
        return [list(table)] if table else []
    if card[0] in NUMBERS:
        groups = list(_sums([NUMBERS.get(other[0], 0) for other in table], NUMBERS[card[0]], 0))
    else:
        groups = [1 << place for place, other in enumerate(table) if other[0] == card[0]]
    if multiple:
        groups = _separate_unions(groups)
    return [[other for place, other in enumerate(table) if group >> place & 1] for group in groups]


def _sums(numbers: Sequence[int], total: int, start: int) -> Iterator[int]:
    """Bit masks of the places, from `start` on, whose numbers add up to the total."""
    for place in range(start, len(numbers)):
        number = numbers[place]
        if number == total:
            yield 1 << place
        elif 0 < number < total:
            for rest in _sums(numbers, total - number, place + 1):
                yield rest | 1 << place


def _separate_unions(groups: Sequence[int]) -> list[int]:
    unions = {0}
    for group in groups:
        unions.update([union | group for union in unions if not union & group])
    return sorted(unions)[1:]
