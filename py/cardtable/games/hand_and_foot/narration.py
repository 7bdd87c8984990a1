"""The log's sentence for each thing that happens in a round."""

from collections.abc import Sequence
from functools import cache

from cardtable.core.words import Message, card, cards, msg, player, plural
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.melds import BOOK, Meld, meld_kind
from cardtable.games.hand_and_foot.moves import Group
from cardtable.games.hand_and_foot.round_end import RoundEnd

BURIED = msg("It went to the bottom of the stock.")
RESHUFFLED = msg("The discards were shuffled into a new stock.")


def drew_for_deal(seat: int, drawn: str, *, again: bool) -> Message:
    if again:
        said = msg("{player} drew again: {card}.", player=player(seat), card=card(drawn))
        return said.for_you(player=msg("You drew again: {card}."))
    said = msg("{player} drew for the deal: {card}.", player=player(seat), card=card(drawn))
    return said.for_you(player=msg("You drew for the deal: {card}."))


def drew_highest(seat: int) -> Message:
    return msg("{player} drew highest.", player=player(seat)).for_you(player=msg("You drew highest."))


def dealt(seat: int) -> Message:
    return msg("{player} dealt.", player=player(seat)).for_you(player=msg("You dealt."))


def turned_up(top: str) -> Message:
    return msg("{card} was turned up.", card=card(top))


@cache
def drew(seat: int, count: int) -> Message:
    said = plural("{player} drew {count} card.", "{player} drew {count} cards.", count, player=player(seat))
    return said.for_you(player=plural("You drew {count} card.", "You drew {count} cards.", count))


def took(seat: int, top: str) -> Message:
    said = msg("{player} took {card} from the discards.", player=player(seat), card=card(top))
    return said.for_you(player=msg("You took {card} from the discards."))


def took_more(seat: int, count: int) -> Message:
    said = plural(
        "{player} picked up {count} more discard.",
        "{player} picked up {count} more discards.",
        count,
        player=player(seat),
    )
    return said.for_you(
        player=plural("You picked up {count} more discard.", "You picked up {count} more discards.", count)
    )


def joined_alone(rank: str, meld: Meld) -> Message:
    """For a top discard that needed no cards from the hand."""
    if len(meld) != BOOK:
        return msg("It went on the {rank}.", rank=rank_name(rank))
    if meld_kind(meld) == "clean":
        return msg("That made a clean book of {rank}!", rank=rank_name(rank))
    if meld_kind(meld) == "wild":
        return msg("That made a wild book!")
    return msg("That made a dirty book of {rank}!", rank=rank_name(rank))


def melded(seat: int, group: Group, meld: Meld) -> Message:
    laid = cards(group.cards)
    match meld_kind(meld) if len(meld) == BOOK else None:
        case "clean":
            said = msg("{player} melded {cards}: a clean book!", player=player(seat), cards=laid)
            return said.for_you(player=msg("You melded {cards}: a clean book!"))
        case "dirty":
            said = msg("{player} melded {cards}: a dirty book!", player=player(seat), cards=laid)
            return said.for_you(player=msg("You melded {cards}: a dirty book!"))
        case "wild":
            said = msg("{player} melded {cards}: a wild book!", player=player(seat), cards=laid)
            return said.for_you(player=msg("You melded {cards}: a wild book!"))
    said = msg("{player} melded {cards}.", player=player(seat), cards=laid)
    return said.for_you(player=msg("You melded {cards}."))


def added(seat: int, group: Group, meld: Meld) -> Message:
    places = {"cards": cards(group.cards), "rank": rank_name(group.rank)}
    if group.on_book:
        said = msg("{player} added {cards} to the book of {rank}.", player=player(seat), **places)
        return said.for_you(player=msg("You added {cards} to the book of {rank}."))
    match meld_kind(meld) if len(meld) == BOOK else None:
        case "clean":
            said = msg("{player} added {cards} to the {rank}: a clean book!", player=player(seat), **places)
            return said.for_you(player=msg("You added {cards} to the {rank}: a clean book!"))
        case "dirty":
            said = msg("{player} added {cards} to the {rank}: a dirty book!", player=player(seat), **places)
            return said.for_you(player=msg("You added {cards} to the {rank}: a dirty book!"))
        case "wild":
            said = msg("{player} added {cards} to the {rank}: a wild book!", player=player(seat), **places)
            return said.for_you(player=msg("You added {cards} to the {rank}: a wild book!"))
    said = msg("{player} added {cards} to the {rank}.", player=player(seat), **places)
    return said.for_you(player=msg("You added {cards} to the {rank}."))


def opened(seat: int, points: int) -> Message:
    said = plural(
        "{player} opened with {count} point.",
        "{player} opened with {count} points.",
        points,
        player=player(seat),
    )
    return said.for_you(
        player=plural("You opened with {count} point.", "You opened with {count} points.", points)
    )


def laid_aside(seat: int, threes: Sequence[str]) -> Message:
    said = msg("{player} laid aside {cards}.", player=player(seat), cards=cards(threes))
    return said.for_you(player=msg("You laid aside {cards}."))


@cache
def discarded(seat: int, discard: str) -> Message:
    said = msg("{player} discarded {card}.", player=player(seat), card=card(discard))
    return said.for_you(player=msg("You discarded {card}."))


def picked_up(seat: int, packet: str) -> Message:
    if packet == "knee":
        said = msg("{player} picked up the knee.", player=player(seat))
        return said.for_you(player=msg("You picked up the knee."))
    said = msg("{player} picked up the foot.", player=player(seat))
    return said.for_you(player=msg("You picked up the foot."))


def asked(seat: int, partner: int) -> Message:
    said = msg("{player} asked {partner}: “May I go out?”", player=player(seat), partner=player(partner))
    return said.for_you(
        player=msg("You asked {partner}: “May I go out?”"), partner=msg("{player} asked you: “May I go out?”")
    )


def answered(seat: int, answer: str) -> Message:
    if answer == "yes":
        return msg("{player} said yes.", player=player(seat)).for_you(player=msg("You said yes."))
    return msg("{player} said no.", player=player(seat)).for_you(player=msg("You said no."))


def went_out(seat: int) -> Message:
    return msg("{player} went out.", player=player(seat)).for_you(player=msg("You went out."))


def ended(how: RoundEnd, seat: int) -> Message:
    """`seat` is the one whose turn it is."""
    match how:
        case RoundEnd.GOING_OUT:
            return went_out(seat)
        case RoundEnd.EMPTY_STOCK:
            return msg("The stock ran out, so the round ended.")
        case RoundEnd.RED_THREES:
            return msg("The stock could not replace the red threes, so the round ended.")
