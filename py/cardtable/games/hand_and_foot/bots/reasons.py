"""Why a move: the fact of the position that most calls for it."""

from collections.abc import Sequence

from cardtable.core.words import Message, card, in_a_row, msg, player, plural, side
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.ending_reasons import (
    ALMOST_SURE,
    PROBABLE,
    Alarm,
    Danger,
    alarm,
    for_answer,
    for_going_out,
    for_staying_in,
)
from cardtable.games.hand_and_foot.bots.forgone import forgone
from cardtable.games.hand_and_foot.bots.pile import spoils_needed_book
from cardtable.games.hand_and_foot.bots.pile_reasons import for_pile
from cardtable.games.hand_and_foot.bots.waste import closable
from cardtable.games.hand_and_foot.bots.worth import open_books, unfinished
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name, so_many_books, so_many_cards
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, Outcome, check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    DEAD,
    WILD,
    Meld,
    books_counted,
    books_missing,
    by_use,
    card_cost,
    meld_kind,
    meld_rank,
    meld_ranks,
    points,
    use_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Move

#: From this many cards likely to be given away, a discard counts as feeding the next player.
_FEEDING = 1
#: What an ace costs.
_DEAREST_NATURAL = 20


def reason(decision: Decision) -> Message:
    verb = decision.move.verb
    if verb in ("yes", "no"):
        return for_answer(decision)
    if verb in ("draw", "take"):
        return for_pile(decision)
    if decision.goes_out:
        return for_going_out(decision)
    if decision.leaving:
        return for_staying_in(decision)
    return _with_forgone(decision, _for_meld(decision) if verb == "meld" else _for_discard(decision))


def _with_forgone(decision: Decision, why: Message) -> Message:
    passed_up = forgone(decision)
    return in_a_row([why, passed_up]) if passed_up else why


def reason_against(decision: Decision, played: Move) -> Message | None:
    """What was wrong with a move, if that says more than the reason for the better one."""
    if decision.leaving or decision.take or decision.ending:
        return None
    return _against_discard(decision, played.card) if played.card else _against_melding(decision, played)


def _against_discard(decision: Decision, discard: str) -> Message | None:
    rank = use_of(discard, decision.situation.rules)
    if rank == WILD:
        why = msg("A wild can finish a book, so {card} was too good to throw away.", card=card(discard))
    elif rank in unfinished(decision.situation.melds):
        why = msg("The {card} fitted your {rank}.", card=card(discard), rank=rank_name(rank))
    else:
        return None
    return _with_forgone(decision, why)


def _against_melding(decision: Decision, played: Move) -> Message | None:
    situation = decision.situation
    before, cost = unfinished(situation.melds), situation.rules.unfinished_wild_cost
    if spoils_needed_book(situation, played):
        return msg("A wild spoiled a clean book that your side needed to go out.")
    spent, better = _wilds_by_rank(played), _wilds_by_rank(decision.move)
    extra = [rank for rank in spent if spent[rank] > better.get(rank, 0)]
    if WILD in extra and WILD not in before and spent[WILD] < BOOK and cost:
        return msg("It was too soon for a wild meld, which costs {cost} unless it is finished.", cost=cost)
    held = by_use(situation.hand, situation.rules)
    clean = {
        r: before.get(r, (0, 0))[0] + len(held.get(r, ())) for r in extra if not before.get(r, (0, 0))[1]
    }
    clean.pop(WILD, None)
    if clean and clean[longest := max(clean, key=clean.__getitem__)] > BOOK // 2:
        return msg(
            "A wild cost your {rank} the chance of a clean book, worth {bonus}.",
            rank=rank_name(longest),
            bonus=decision.worth.clean_bonus(longest),
        )
    if (wasted := sum(spent.values()) - sum(better.values())) > 0:
        return plural(
            "That spent {count} wild too soon: a wild is worth most when it finishes a book.",
            "That spent {count} wilds too soon: a wild is worth most when it finishes a book.",
            wasted,
        )
    return None


def _wilds_by_rank(move: Move) -> dict[str, int]:
    return {group.rank: wilds_in(group.cards) for group in move.groups}


def _for_meld(decision: Decision) -> Message:
    situation, rules = decision.situation, decision.situation.rules
    outcome = check(situation, decision.move)
    laid = [each for group in decision.move.groups for each in group.cards]
    before, after = unfinished(situation.melds), unfinished(outcome.melds)
    has_knee = decision.worth.outlook.knee

    if not situation.in_foot and not outcome.hand:
        if has_knee:
            return msg("That empties your hand, so you pick up your knee and play on.")
        return msg("That empties your hand, so you pick up your foot and play on.")
    holds_back = any(closable(situation._replace(hand=outcome.hand, melds=outcome.melds)))
    if wilds_in(laid) and not holds_back and (raised := alarm(decision)):
        return _for_wilds_in_haste(raised)
    if books := _new_books(situation.melds, outcome.melds, rules):
        return _for_books(decision, outcome, books)
    if WILD in after and after[WILD] != before.get(WILD):
        size = after[WILD][1]
        chance = decision.worth.wild_book_chance(size + wilds_in(outcome.hand))
        return _for_wild_meld(chance, BOOK - size, rules.wild_bonus)
    if situation.minimum:
        return plural(
            "That opens with {count} point, and you need {minimum}.",
            "That opens with {count} points, and you need {minimum}.",
            points(laid, rules),
            minimum=situation.minimum,
        )
    if not situation.in_foot and len(outcome.hand) == 1:
        if has_knee:
            return msg("That leaves one card to discard, and then you pick up your knee.")
        return msg("That leaves one card to discard, and then you pick up your foot.")
    return _for_wilds(decision, laid) if wilds_in(laid) else _for_naturals(outcome, len(laid))


def _for_wilds_in_haste(raised: Alarm) -> Message:
    if raised.danger is Danger.STOCK:
        return msg("The stock will not last until your next turn, so use your wilds while you can.")
    if raised.danger is Danger.PARTNER:
        return msg("Your partner could go out at any moment, so use your wilds while you can.")
    return msg("{side} could go out at any moment, so use your wilds while you can.", side=side(raised.side))


def _for_books(decision: Decision, outcome: Outcome, made: dict[str, int]) -> Message:
    situation, books = decision.situation, so_many_books(made)
    if decision.worth.outlook.knee:
        return msg("That finishes {books}, and your side's first book brings your knee.", books=books)
    missing = books_missing(situation.melds, situation.rules)
    if all(count <= missing.get(kind, 0) for kind, count in made.items()):
        return msg("That finishes {books}, which your side needs to go out.", books=books)
    after, before = (sum(_bonus(decision, meld) for meld in each.melds) for each in (outcome, situation))
    return plural(
        "That finishes {books}, worth {count} point.",
        "That finishes {books}, worth {count} points.",
        after - before,
        books=books,
    )


def _for_wild_meld(chance: float, short: int, bonus: int) -> Message:
    if chance >= ALMOST_SURE:
        return plural(
            "A wild book is worth {bonus}, and your side will almost surely "
            "find the {count} more wild it needs.",
            "A wild book is worth {bonus}, and your side will almost surely "
            "find the {count} more wilds it needs.",
            short,
            bonus=bonus,
        )
    if chance >= PROBABLE:
        return plural(
            "A wild book is worth {bonus}, and your side will probably find the {count} more wild it needs.",
            "A wild book is worth {bonus}, and your side will probably find the {count} more wilds it needs.",
            short,
            bonus=bonus,
        )
    return plural(
        "A wild book is worth {bonus}, and your side will perhaps find the {count} more wild it needs.",
        "A wild book is worth {bonus}, and your side will perhaps find the {count} more wilds it needs.",
        short,
        bonus=bonus,
    )


def _for_wilds(decision: Decision, laid: list[str]) -> Message:
    wilds = so_many_cards({WILD: wilds_in(laid)})
    if decision.situation.in_foot:
        return plural(
            "Spending {wilds} gets {count} card down, on the way to going out.",
            "Spending {wilds} gets {count} cards down, on the way to going out.",
            len(laid),
            wilds=wilds,
        )
    if decision.worth.outlook.knee:
        return plural(
            "Spending {wilds} gets {count} card down, on the way to your knee.",
            "Spending {wilds} gets {count} cards down, on the way to your knee.",
            len(laid),
            wilds=wilds,
        )
    return plural(
        "Spending {wilds} gets {count} card down, on the way to your foot.",
        "Spending {wilds} gets {count} cards down, on the way to your foot.",
        len(laid),
        wilds=wilds,
    )


def _for_naturals(outcome: Outcome, count: int) -> Message:
    growing = [outcome.melds[place] for place in outcome.places if len(outcome.melds[place]) < BOOK]
    if not growing:
        if count == 1:
            return msg("On a book it scores for you instead of against you.")
        return msg("On a book they score for you instead of against you.")
    longest = max(growing, key=len)
    rank, short = rank_name(meld_rank(longest)), BOOK - len(longest)
    if wilds_in(longest):
        return plural(
            "That puts your {rank} {count} card from a dirty book.",
            "That puts your {rank} {count} cards from a dirty book.",
            short,
            rank=rank,
        )
    return plural(
        "That puts your {rank} {count} card from a clean book.",
        "That puts your {rank} {count} cards from a clean book.",
        short,
        rank=rank,
    )


def _for_discard(decision: Decision) -> Message:
    situation, discard = decision.situation, decision.move.card
    rank, held = use_of(discard, situation.rules), by_use(situation.hand, situation.rules)
    melds = unfinished(situation.melds)
    cost = card_cost(discard, situation.rules)
    if len(situation.hand) == 1:
        if decision.worth.outlook.knee:
            return msg("It is the last card in your hand, so you pick up your knee.")
        return msg("It is the last card in your hand, so you pick up your foot.")
    if rank == DEAD and situation.rules.meld_threes != "none":
        return msg(
            "A red three can never be melded, and it costs {cost} if you are caught with it.", cost=cost
        )
    if rank == "3" and cost > _DEAREST_NATURAL and rank not in melds:
        return msg(
            "You have no meld for this three, and it costs {cost} if you are caught with it.", cost=cost
        )
    if rank == DEAD:
        return msg(
            "A three can never be melded, and this one costs {cost} if you are caught with it.", cost=cost
        )
    if (
        situation.in_foot
        and len(situation.hand) <= KEPT_IN_FOOT
        and rank in (*melds, *open_books(situation), WILD)
    ):
        return msg("You cannot go out yet, so you must discard one card and keep the other.")
    if rank == WILD:
        return msg("You have nothing else to spare, and no good place for this wild.")
    if not decision.worth.survival:
        return msg("This is your last turn, and it would cost {cost} to keep.", cost=cost)

    giveaway = decision.worth.outlook.giveaway
    risky = max((other for other in held if other in giveaway), key=giveaway.__getitem__, default=rank)
    if len(held[risky]) == 1 and giveaway.get(risky, 0) - giveaway.get(rank, 0) >= _FEEDING:
        return msg(
            "Throwing {card} instead would be likelier to give {player} the pile.",
            card=card(held[risky][0]),
            player=player((decision.view["seat"] + 1) % len(decision.view["hand_sizes"])),
        )
    if len(held[rank]) == 1 and rank not in melds:
        return _for_odd_card(decision, rank)
    return msg("Every card you hold is some use, and the {rank} are the least loss.", rank=rank_name(rank))


def _for_odd_card(decision: Decision, rank: str) -> Message:
    situation, shares = decision.situation, decision.worth.outlook.shares
    held = by_use(situation.hand, situation.rules)
    if situation.minimum and not any(move.startswith("meld") for move in decision.view["legal_moves"]):
        return plural(
            "It matches nothing in your hand or on the table, "
            "and you cannot yet make the {count} point to open.",
            "It matches nothing in your hand or on the table, "
            "and you cannot yet make the {count} points to open.",
            situation.minimum,
        )
    if WILD in held and not forgone(decision):
        return msg(
            "It matches nothing in your hand or on the table, and your wilds are better saved for now."
        )
    rivals = [
        shares[other]
        for other in meld_ranks(situation.rules)
        if other != rank and len(held.get(other, ())) == 1
    ]
    if rivals and shares[rank] < min(rivals):
        return msg(
            "It matches nothing in your hand or on the table, "
            "and fewer {rank} are left to come than of your other odd cards.",
            rank=rank_name(rank),
        )
    return msg("It matches nothing in your hand or on the table.")


def _new_books(before: Sequence[Meld], after: Sequence[Meld], rules: HouseRules) -> dict[str, int]:
    had = books_counted(before, rules)
    return {kind: n - had[kind] for kind, n in books_counted(after, rules).items() if n > had[kind]}


def _bonus(decision: Decision, meld: Meld) -> int:
    if len(meld) < BOOK:
        return 0
    kind = meld_kind(meld)
    return (
        decision.worth.clean_bonus(meld[0][0]) if kind == "clean" else decision.worth.rules.book_bonus[kind]
    )
