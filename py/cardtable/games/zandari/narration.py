"""What everyone is told as a hand of Zandari goes on."""

from collections.abc import Sequence
from functools import cache

from cardtable.core.words import Message, card, cards, in_a_row, msg, player, side


def cut(seat: int) -> Message:
    return msg("{player} cut the deck.", player=player(seat)).for_you(player=msg("You cut the deck."))


def turned_up(seat: int, turned: Sequence[str]) -> Message:
    return msg("{player} turned up {cards}.", player=player(seat), cards=cards(turned)).for_you(
        player=msg("You turned up {cards}.")
    )


def kept(seat: int, jacks: Sequence[str]) -> Message:
    return msg(
        "{player} kept {cards}: the cutter gets the jacks.", player=player(seat), cards=cards(jacks)
    ).for_you(player=msg("You kept {cards}: the cutter gets the jacks."))


def dealt(seat: int, *, is_last: bool) -> Message:
    said = msg("{player} dealt.", player=player(seat)).for_you(player=msg("You dealt."))
    return in_a_row([said, msg("These are the last cards.")]) if is_last else said


@cache
def laid(seat: int, played: str) -> Message:
    return msg("{player} laid {card}.", player=player(seat), card=card(played)).for_you(
        player=msg("You laid {card}.")
    )


def took(seat: int, played: str, taken: Sequence[str], *, scores_a_sweep: bool) -> Message:
    said = msg(
        "{player} took {cards} with {card}.", player=player(seat), cards=cards(taken), card=card(played)
    ).for_you(player=msg("You took {cards} with {card}."))
    return in_a_row([said, msg("A sweep!")]) if scores_a_sweep else said


def got_the_rest(number: int, rest: Sequence[str], *, are_partners: bool, took_last: bool) -> Message:
    """Partners have sentences of their own, for languages whose verbs agree with them."""
    who, got = side(number), cards(rest)
    if are_partners and took_last:
        return msg("{partners} got {cards} for taking last.", partners=who, cards=got)
    if are_partners:
        return msg("{partners} got {cards} for dealing.", partners=who, cards=got)
    if took_last:
        return msg("{player} got {cards} for taking last.", player=who, cards=got).for_you(
            player=msg("You got {cards} for taking last.")
        )
    return msg("{player} got {cards} for dealing.", player=who, cards=got).for_you(
        player=msg("You got {cards} for dealing.")
    )
