"""Zandari's moves: their spelling, which are legal, and why the others are not."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.cards import RANK_NAMES, in_order, label
from cardtable.core.errors import IllegalMove
from cardtable.core.notation import cards_in_move
from cardtable.core.options import Rules
from cardtable.core.prose import listed
from cardtable.games.zandari.captures import NUMBERS, captures, is_jack

NOTATION = "Type 7H to lay a card, or 7H takes 3C 4D to take with it."


class Move(NamedTuple):
    card: str
    takes: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.card} takes {' '.join(self.takes)}" if self.takes else self.card


def read_move(text: str) -> Move:
    """
    >>> str(read_move(" 10h TAKES 4♦, 6c"))
    'TH takes 4D 6C'
    """
    words = text.replace(",", " ").split()
    if len(words) != 1 and (len(words) < 3 or words[1].lower() != "takes"):
        raise IllegalMove(f"That is not a move. {NOTATION}", "bad_move")
    card, *takes = cards_in_move(words[:1] + words[2:])
    return Move(card, tuple(takes))


def legal_moves(hand: Sequence[str], table: Sequence[str], rules: Rules) -> list[Move]:
    moves = [
        Move(card, tuple(takes))
        for card in in_order(hand)
        for takes in captures(card, table, rules["multiple_captures"]) or [[]]
    ]
    if rules["must_capture"] == "hand":
        return [move for move in moves if move.takes] or moves
    return moves


def checked(move: Move, hand: Sequence[str], table: Sequence[str], rules: Rules) -> Move:
    """The move as `legal_moves` spells it, or IllegalMove with the reason."""
    card, takes = move
    if card not in hand:
        raise IllegalMove(f"You do not hold the {label(card)}. Play one of your own cards.", "not_in_hand")
    for taken in takes:
        if taken not in table:
            raise IllegalMove(f"The {label(taken)} is not on the table.", "not_on_table")
        if takes.count(taken) > 1:
            raise IllegalMove(f"The {label(taken)} can be taken only once.", "bad_capture")

    multiple = rules["multiple_captures"]
    options = captures(card, table, multiple)
    if takes:
        in_table_order = [other for other in table if other in takes]
        if in_table_order not in options:
            raise IllegalMove(_why_not(move, options, multiple), "bad_capture")
        return Move(card, tuple(in_table_order))
    if options:
        message = f"A card that can take must take: the {label(card)} can take {_choices(options)}."
        raise IllegalMove(message, "must_capture")
    if rules["must_capture"] == "hand":
        takers = [other for other in in_order(hand) if captures(other, table, multiple)]
        if takers:
            message = f"Under these rules you must take when you can. Play {_labels(takers, 'or')}."
            raise IllegalMove(message, "must_capture")
    return move


def _why_not(move: Move, options: list[list[str]], multiple: bool) -> str:
    card, takes = move
    if is_jack(card):
        return f"A jack takes the whole table: {_labels(options[0])}."
    instead = f"It can take {_choices(options)}." if options else "It can take nothing here."
    if card[0] not in NUMBERS:
        rank = RANK_NAMES[card[0]]
        return f"A {rank} takes only {f'{rank}s' if multiple else f'one {rank}'}. {instead}"
    if any(taken[0] not in NUMBERS for taken in takes):
        return f"The {label(card)} cannot take a jack, queen or king: they have no number. {instead}"
    needed = NUMBERS[card[0]]
    if multiple:
        return f"The {label(card)} takes only cards that make {needed}, alone or in separate sets. {instead}"
    total = sum(NUMBERS[taken[0]] for taken in takes)
    return f"The {label(card)} takes one card or set that makes {needed}, not {total}. {instead}"


def _choices(options: list[list[str]]) -> str:
    """Two ways to take at most, since a crowded table has dozens."""
    first, *others = options
    if len(others) > 1:
        return f"{_labels(first)}, for example"
    return ", or ".join(map(_labels, options))


def _labels(cards: Sequence[str], last: str = "and") -> str:
    return "the " + listed([label(card) for card in cards], last)
