"""Why to take the discards, or to draw instead."""

from cardtable.core.words import Message, card, msg, plural
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.worth import unfinished
from cardtable.games.hand_and_foot.labels import rank_name, so_many_cards
from cardtable.games.hand_and_foot.legality import refusal
from cardtable.games.hand_and_foot.melds import BOOK, DEAD, RED_THREES, WILD, by_use, rank_of, use_of
from cardtable.games.hand_and_foot.moves import Move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR, claims, way_to_take_wild


def for_pile(decision: Decision) -> Message:
    situation = decision.situation
    if situation.rules.ever_takes and not situation.rules.pickup:
        return msg("Discards cannot be taken in this round.")
    if not situation.rules.pickup:
        return msg("Under these rules every turn starts with a draw.")
    if not situation.discards:
        return msg("There are no discards to take.")
    use = use_of(top := situation.discards[-1], situation.rules)
    if use == DEAD or (use == WILD and not situation.rules.take_wilds):
        return msg("The {card} on top blocks the pile.", card=card(top))
    if not decision.take and len(decision.view["legal_moves"]) > 1:
        return msg("Taking the {card} would spoil a clean book that your side needs.", card=card(top))
    if not decision.take:
        return _why_no_take(situation)
    if decision.move.verb == "take":
        return _for_taking(situation)
    if decision.take.reckless:
        return plural(
            "The pile holds {count} red three, and the round may end before you could discard all of yours.",
            "The pile holds {count} red threes, and the round may end before you could discard all of yours.",
            sum(each in RED_THREES for each in situation.buried),
        )
    return _for_leaving(situation)


def _for_taking(situation: Situation) -> Message:
    if not situation.buried:
        return msg(
            "The {card} is sure to meld, and a card from the stock may not.",
            card=card(situation.discards[-1]),
        )
    size, useful = len(situation.buried) + 1, _useful(situation)
    if threes := _threes(situation):
        return plural(
            "The pile brings {count} card, and you can use {useful} of them, "
            "though you must then shed {threes}.",
            "The pile brings {count} cards, and you can use {useful} of them, "
            "though you must then shed {threes}.",
            size,
            useful=useful,
            threes=so_many_cards({"3": threes}),
        )
    return plural(
        "The pile brings {count} card, and you can use {useful} of them.",
        "The pile brings {count} cards, and you can use {useful} of them.",
        size,
        useful=useful,
    )


def _for_leaving(situation: Situation) -> Message:
    if threes := _threes(situation):
        return plural(
            "The pile would leave you with {count} more three to get rid of.",
            "The pile would leave you with {count} more threes to get rid of.",
            threes,
        )
    size = len(situation.buried) + 1
    if useless := size - _useful(situation):
        return plural(
            "The pile brings {count} card, but {useless} of them would be left in your hand.",
            "The pile brings {count} cards, but {useless} of them would be left in your hand.",
            size,
            useless=useless,
        )
    return plural(
        "The pile brings {count} card, and a draw is likely to do more for you.",
        "The pile brings {count} cards, and a draw is likely to do more for you.",
        size,
    )


def _threes(situation: Situation) -> int:
    return sum(use_of(each, situation.rules) == DEAD for each in situation.buried)


def _useful(situation: Situation) -> int:
    """How many cards of a take could be melded, the top one among them."""
    buried, melded = situation.buried, (*unfinished(situation.melds), WILD, situation.discards[-1][0])
    held, uses = (
        by_use([*situation.hand, *buried], situation.rules),
        (use_of(c, situation.rules) for c in buried),
    )
    return 1 + sum(use in melded or len(held[use]) > PAIR for use in uses if use != DEAD)


def _why_no_take(situation: Situation) -> Message:
    rules, rank = situation.rules, rank_of(situation.discards[-1])
    top, name = card(situation.discards[-1]), rank_name(rank)
    if rules.open_before_pickup and not situation.melds:
        return msg("Your side must open before it may take discards.")
    if len(situation.discards) < rules.min_pile:
        return plural(
            "The pile cannot be taken until it has {count} card.",
            "The pile cannot be taken until it has {count} cards.",
            rules.min_pile,
        )
    if not any(claims(situation)):
        return way_to_take_wild(situation) if rank == WILD else _cards_lacking(situation, top, name)
    is_full = rank != WILD and sum(unfinished(situation.melds).get(rank, ())) + PAIR >= BOOK
    if is_full and situation.take_with != "any" and not any(claim.on_book for claim in claims(situation)):
        return msg(
            "Your {rank} have no room for the {card} and the two cards that must go with it.",
            rank=name,
            card=top,
        )
    errors = (refusal(situation, Move("take", (claim,))) for claim in claims(situation))
    if all(error and error.code == "too_many_wilds" for error in errors):
        return msg(
            "Your {rank} have no room for the wild that you would need to take the {card}.",
            rank=name,
            card=top,
        )
    if situation.minimum:
        return plural(
            "Even with the {card} you cannot make the {count} point to open.",
            "Even with the {card} you cannot make the {count} points to open.",
            situation.minimum,
            card=top,
        )
    return msg("Taking the {card} would leave you too few cards, and you cannot go out with it.", card=top)


def _cards_lacking(situation: Situation, top: Message, rank: Message) -> Message:
    if situation.take_with != situation.rules.take_with:
        return msg(
            "A wild has frozen the pile, so to take the {card} you would need two {rank} in your hand.",
            card=top,
            rank=rank,
        )
    if situation.take_with == "pair":
        return msg("To take the {card} you would need two {rank} in your hand.", card=top, rank=rank)
    return msg(
        "To take the {card} you would need two {rank} in your hand, or one and a wild.", card=top, rank=rank
    )
