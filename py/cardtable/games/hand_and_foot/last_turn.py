"""A seat's latest turn in one sentence."""

from collections.abc import Sequence

from cardtable.core.words import Message, Place, card, in_a_row, msg, player


def last_turn_in_words(
    seat: int, took: Message | None, melded: Sequence[str], discarded: str | None
) -> Message:
    """`took` is the rank that the discards were taken for."""
    places: dict[str, Place] = {"player": player(seat)}
    if melded:
        places["cards"] = in_a_row(map(card, melded))
    if discarded:
        places["card"] = card(discarded)
    if took:
        return _after_taking({**places, "rank": took})
    return _after_drawing(places)


def _after_drawing(places: dict[str, Place]) -> Message:
    match "cards" in places, "card" in places:
        case True, True:
            said = msg("Last turn: {player} drew, melded {cards} and discarded {card}.", **places)
            yours = msg("Last turn: You drew, melded {cards} and discarded {card}.")
        case True, False:
            said = msg("Last turn: {player} drew and melded {cards}.", **places)
            yours = msg("Last turn: You drew and melded {cards}.")
        case False, True:
            said = msg("Last turn: {player} drew and discarded {card}.", **places)
            yours = msg("Last turn: You drew and discarded {card}.")
        case _:
            said, yours = msg("Last turn: {player} drew.", **places), msg("Last turn: You drew.")
    return said.for_you(player=yours)


def _after_taking(places: dict[str, Place]) -> Message:
    match "cards" in places, "card" in places:
        case True, True:
            said = msg(
                "Last turn: {player} took the discards for {rank}, melded {cards} and discarded {card}.",
                **places,
            )
            yours = msg("Last turn: You took the discards for {rank}, melded {cards} and discarded {card}.")
        case True, False:
            said = msg("Last turn: {player} took the discards for {rank} and melded {cards}.", **places)
            yours = msg("Last turn: You took the discards for {rank} and melded {cards}.")
        case False, True:
            said = msg("Last turn: {player} took the discards for {rank} and discarded {card}.", **places)
            yours = msg("Last turn: You took the discards for {rank} and discarded {card}.")
        case _:
            said = msg("Last turn: {player} took the discards for {rank}.", **places)
            yours = msg("Last turn: You took the discards for {rank}.")
    return said.for_you(player=yours)
