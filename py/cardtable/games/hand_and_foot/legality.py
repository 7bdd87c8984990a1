"""Whether a move is legal, and why not. The round, the bots and the table all ask here."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core import words
from cardtable.core.errors import IllegalMove
from cardtable.core.words import Message, in_a_row, msg, plural
from cardtable.games.hand_and_foot import melds as meld_rules
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name, so_many_books
from cardtable.games.hand_and_foot.melds import BOOK, WILD, Meld, find_meld
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR as PAIR
from cardtable.games.hand_and_foot.taking import with_top_card

#: One to discard and one to keep.
KEPT_IN_FOOT = 2


class Outcome(NamedTuple):
    """The hand and the side's melds after a move, before any foot is picked up."""

    hand: list[str]
    melds: list[Meld]
    #: For each group of the move, the place of the meld that it went on.
    places: Sequence[int] = ()


def check(situation: Situation, move: Move) -> Outcome:
    """What a move by the player whose turn it is would leave, or IllegalMove. Changes nothing."""
    verb = move.verb
    if verb in ("yes", "no"):
        raise IllegalMove(msg("Nobody has asked you anything."), "not_asked")
    if verb in ("draw", "take"):
        if situation.drawn:
            raise IllegalMove(msg("You have drawn already. Meld if you like, then discard."), "already_drawn")
    elif not situation.drawn:
        raise IllegalMove(msg("Start your turn by drawing from the stock."), "must_draw")

    if move.groups:
        return _check_melding(situation, move)
    hand = list(situation.hand)
    if verb == "ask":
        _check_ask(situation)
    elif verb == "discard":
        remove_held(hand, [move.card])
        if situation.in_foot and not hand:
            _check_last_discard(situation)
    return Outcome(hand, list(situation.melds))


def refusal(situation: Situation, move: Move) -> IllegalMove | None:
    """Why the move is not legal, or None if it is."""
    try:
        check(situation, move)
    except IllegalMove as error:
        return error
    return None


def _obstacle_to_going_out(situation: Situation, melds: Sequence[Meld]) -> Message | None:
    """What stops the player going out if the side had these melds."""
    if missing := meld_rules.books_missing(melds, situation.rules):
        return msg("You cannot go out yet: your side still needs {books}.", books=so_many_books(missing))
    if situation.rules.partner_in_foot and not all(situation.partners_in_foot):
        return msg("You cannot go out yet: a partner has not picked up their foot.")
    if not situation.must_ask or situation.answer == "yes":
        return None
    if situation.answer:
        return msg("You cannot go out yet: your partner said no.")
    return msg("You cannot go out yet: you must ask your partner first.")


def remove_held(hand: list[str], cards: Sequence[str]) -> None:
    for card in cards:
        if card not in hand:
            message = msg(
                "You have no {card} left to play. Use the cards in your hand.", card=words.card(card)
            )
            raise IllegalMove(message, "not_in_hand")
        hand.remove(card)


def lay(melds: list[Meld], group: Group, rules: HouseRules) -> int:
    """Puts a group on the meld where it belongs and returns that place. No meld is altered in place."""
    rank, cards, on_book = group
    place = _book_to_add_to(melds, group, rules) if on_book else find_meld(melds, rank)
    meld = [*(() if place is None else melds[place]), *cards]
    if place is None and len(meld) < meld_rules.SMALLEST_MELD:
        _explain_closed_book(melds, group, rules)
    meld_rules.check_meld(rank, meld, rules)
    if len(meld) > BOOK and not on_book:
        message = plural(
            "A meld stops at seven cards. The meld of {rank} has room for only {count} card.",
            "A meld stops at seven cards. The meld of {rank} has room for only {count} cards.",
            BOOK - len(meld) + len(cards),
            rank=rank_name(rank),
        )
        raise IllegalMove(message, "too_long")
    if place is None:
        melds.append(meld)
        return len(melds) - 1
    melds[place] = meld
    return place


def arrange(situation: Situation, move: Move) -> Outcome:
    """Lays a move's groups, checking each meld but not the opening or the cards kept."""
    groups = list(move.groups)
    if move.verb == "take" and groups:
        groups[0] = with_top_card(situation, groups[0])
    hand, melds = list(situation.hand), list(situation.melds)
    for group in move.groups:
        remove_held(hand, group.cards)
    return Outcome(hand, melds, [lay(melds, group, situation.rules) for group in groups])


def _check_melding(situation: Situation, move: Move) -> Outcome:
    outcome = hand, melds, _ = arrange(situation, move)
    if minimum := situation.minimum:
        worth = sum(meld_rules.points(meld, situation.rules) for meld in melds)
        if worth < minimum:
            raise IllegalMove(_below_opening(len(melds), worth, minimum), "below_opening")
    if move.verb == "take":
        hand.extend(situation.buried)
    if situation.in_foot and len(hand) < KEPT_IN_FOOT:
        _check_last_meld(situation, melds, len(hand))
    return outcome


def _below_opening(melds: int, worth: int, minimum: int) -> Message:
    if melds > 1:
        return msg("These melds are worth {worth}; you need {minimum} to open.", worth=worth, minimum=minimum)
    return msg("This meld is worth {worth}; you need {minimum} to open.", worth=worth, minimum=minimum)


def _book_to_add_to(melds: Sequence[Meld], group: Group, rules: HouseRules) -> int:
    name = rank_name(group.rank)
    if not rules.add_to_books:
        raise IllegalMove(msg("Under these rules a book is closed: nothing more goes on it."), "book_closed")
    if group.rank == WILD or meld_rules.wilds_in(group.cards):
        if not rules.wilds_on_books:
            raise IllegalMove(msg("Wilds cannot be added to a book."), "book_closed")
        place = meld_rules.find_book_for_wilds(melds, group.rank, rules)
        if place is None:
            if group.rank == WILD:
                message = msg("Wilds may be added only to a dirty book. A wild book stops at seven.")
            elif rules.wilds_spoil_books:
                raise _no_book(name)
            else:
                message = msg(
                    "Wilds may be added only to a dirty book. Your side has none of {rank}.", rank=name
                )
            raise IllegalMove(message, "book_closed")
    elif (place := find_meld(melds, group.rank, book=True)) is None:
        raise _no_book(name)
    return place


def _no_book(rank: Message) -> IllegalMove:
    return IllegalMove(msg("Your side has no book of {rank} to add to.", rank=rank), "no_book")


def _explain_closed_book(melds: Sequence[Meld], group: Group, rules: HouseRules) -> None:
    if find_meld(melds, group.rank, book=True) is not None and not rules.add_to_books:
        message = msg(
            "Your book of {rank} is closed. A new meld of {rank} needs at least three cards.",
            rank=rank_name(group.rank),
        )
        raise IllegalMove(message, "too_short")


def _check_last_meld(situation: Situation, melds: Sequence[Meld], left: int) -> None:
    if obstacle := _obstacle_to_going_out(situation, melds):
        message = in_a_row([obstacle, msg("Keep two cards, one to discard and one to hold.")])
        raise IllegalMove(message, "cannot_go_out")
    final = situation.rules.final_discard
    if final == "required" and not left:
        raise IllegalMove(
            msg("Under these rules you go out by discarding. Keep one card for it."), "final_discard"
        )
    if final == "forbidden" and left:
        message = msg("Under these rules your last card must be melded. Meld all your cards, or keep two.")
        raise IllegalMove(message, "final_discard")


def _check_last_discard(situation: Situation) -> None:
    if obstacle := _obstacle_to_going_out(situation, situation.melds):
        raise IllegalMove(obstacle, "cannot_go_out")
    if situation.rules.final_discard == "forbidden":
        raise IllegalMove(
            msg("Under these rules your last card must be melded, not discarded."), "final_discard"
        )


def _check_ask(situation: Situation) -> None:
    if not situation.must_ask:
        raise IllegalMove(msg("In this game you need nobody's leave to go out."), "no_asking")
    if not situation.in_foot:
        raise IllegalMove(msg("You may ask to go out once you have picked up your foot."), "no_asking")
    if situation.answer == "yes":
        raise IllegalMove(msg("You may ask once a turn, and the answer was yes."), "no_asking")
    if situation.answer:
        raise IllegalMove(msg("You may ask once a turn, and the answer was no."), "no_asking")
