"""What a screen reader hears of a race. Piles are numbered as the viewer sees them, the far ones first."""

from cardtable.core.round import View
from cardtable.core.words import Message, card, in_a_row, listed, msg, player, plural
from cardtable.games.california_speed.moves import piles_of
from cardtable.games.california_speed.tops import matching


def lone_piles(view: View) -> list[int]:
    """Those that are open although no match for them is on show."""
    matched = matching(view["tops"])
    return [pile for pile in view["open"] if pile not in matched]


def piles_read(view: View) -> Message:
    piles = (
        msg("Pile {number}, {card}.", number=number, card=card(view["tops"][pile]))
        for pile, number in _numbers(view).items()
    )
    return in_a_row([*piles, *_still_open(view)])


def hands_read(view: View) -> Message:
    hands = (msg("{player}: {number}.", player=player(s), number=n) for s, n in enumerate(view["hand_sizes"]))
    return in_a_row([msg("Cards left."), *hands])


def tap_read(view: View, ruling: str, seat: int, pile: int) -> Message:
    top = card(view["tops"][pile])
    if ruling == "covered":
        cover = msg(
            "{player}: pile {number}, {card}.", player=player(seat), number=_numbers(view)[pile], card=top
        )
        return in_a_row([cover, *_still_open(view)])
    if ruling == "wrong":
        return msg("Nothing matches the {card}.", card=top)
    return msg("Not yet, {player}.", player=player(seat))


def _numbers(view: View) -> dict[int, int]:
    near = view["seat"] or 0
    return {pile: number for number, pile in enumerate([*piles_of(1 - near), *piles_of(near)], 1)}


def _still_open(view: View) -> list[Message]:
    numbers = [_numbers(view)[pile] for pile in lone_piles(view)]
    said = plural(
        "Still open: pile {numbers}.", "Still open: piles {numbers}.", len(numbers), numbers=listed(numbers)
    )
    return [said] if numbers else []
