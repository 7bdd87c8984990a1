"""Zandari's moves: their spelling, which are legal, and why the others are not."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core import words
from cardtable.core.cards import in_order
from cardtable.core.errors import IllegalMove
from cardtable.core.notation import cards_in_move
from cardtable.core.options import Rules
from cardtable.core.words import Message, in_a_row, msg
from cardtable.games.zandari.captures import NUMBERS, captures, is_jack

NOTATION = msg("Type {lay} to lay a card, or {take} to take with it.", lay="7H", take="7H takes 3C 4D")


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
    parts = text.replace(",", " ").split()
    if len(parts) != 1 and (len(parts) < 3 or parts[1].lower() != "takes"):
        raise IllegalMove(in_a_row([msg("That is not a move."), NOTATION]), "bad_move")
    card, *takes = cards_in_move(parts[:1] + parts[2:])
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
        why = msg("You do not hold the {card}. Play one of your own cards.", card=words.card(card))
        raise IllegalMove(why, "not_in_hand")
    for taken in takes:
        if taken not in table:
            raise IllegalMove(msg("The {card} is not on the table.", card=words.card(taken)), "not_on_table")
        if takes.count(taken) > 1:
            raise IllegalMove(
                msg("The {card} can be taken only once.", card=words.card(taken)), "bad_capture"
            )

    multiple = rules["multiple_captures"]
    options = captures(card, table, multiple)
    if takes:
        in_table_order = [other for other in table if other in takes]
        if in_table_order not in options:
            raise IllegalMove(_why_not(move, options, multiple), "bad_capture")
        return Move(card, tuple(in_table_order))
    if options:
        raise IllegalMove(_must_take(card, options), "must_capture")
    if rules["must_capture"] == "hand":
        takers = [other for other in in_order(hand) if captures(other, table, multiple)]
        if takers:
            any_of = words.either(map(words.card, takers))
            why = msg("Under these rules you must take when you can. Play the {cards}.", cards=any_of)
            raise IllegalMove(why, "must_capture")
    return move


def _why_not(move: Move, options: list[list[str]], multiple: bool) -> Message:
    if is_jack(move.card):
        return msg("A jack takes the whole table: the {cards}.", cards=words.cards(options[0]))
    return in_a_row([_broken_rule(move, multiple), _can_take(options)])


def _broken_rule(move: Move, multiple: bool) -> Message:
    rank, card = move.card[0], words.card(move.card)
    if rank == "Q":
        return msg("A queen takes only queens.") if multiple else msg("A queen takes only one queen.")
    if rank == "K":
        return msg("A king takes only kings.") if multiple else msg("A king takes only one king.")
    if any(taken[0] not in NUMBERS for taken in move.takes):
        return msg("The {card} cannot take a jack, queen or king: they have no number.", card=card)
    if multiple:
        return msg(
            "The {card} takes only cards that make {number}, alone or in separate sets.",
            card=card,
            number=NUMBERS[rank],
        )
    return msg(
        "The {card} takes one card or set that makes {number}, not {total}.",
        card=card,
        number=NUMBERS[rank],
        total=sum(NUMBERS[taken[0]] for taken in move.takes),
    )


def _can_take(options: list[list[str]]) -> Message:
    """Two ways to take at most, since a crowded table has dozens."""
    match list(map(words.cards, options)):
        case []:
            return msg("It can take nothing here.")
        case [only]:
            return msg("It can take the {cards}.", cards=only)
        case [one, other]:
            return msg("It can take the {cards}, or the {others}.", cards=one, others=other)
        case many:
            return msg("It can take the {cards}, for example.", cards=many[0])


def _must_take(played: str, options: list[list[str]]) -> Message:
    card, first = words.card(played), words.cards(options[0])
    if len(options) == 1:
        return msg("A card that can take must take: the {card} can take the {cards}.", card=card, cards=first)
    if len(options) == 2:
        return msg(
            "A card that can take must take: the {card} can take the {cards}, or the {others}.",
            card=card,
            cards=first,
            others=words.cards(options[1]),
        )
    return msg(
        "A card that can take must take: the {card} can take the {cards}, for example.",
        card=card,
        cards=first,
    )
