"""A decision in words: what the move is, and the fact of the position that most calls for it."""

from collections.abc import Sequence

from cardtable.core import prose
from cardtable.core.prose import counted, listed
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.forgone import forgone
from cardtable.games.hand_and_foot.bots.hidden import face_down
from cardtable.games.hand_and_foot.bots.outlook import threat, turns_in_stock
from cardtable.games.hand_and_foot.bots.waste import closable
from cardtable.games.hand_and_foot.bots.worth import open_books, unfinished
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, Outcome, books_in_words, check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    RED_THREES,
    WILD,
    Meld,
    books_counted,
    books_missing,
    card_points,
    meld_kind,
    meld_rank,
    points,
    rank_name,
    rank_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.search import by_rank
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR, claims

_PLAIN_ACTIONS = {"draw": "Draw from the stock", "ask": "Ask to go out", "yes": "Say yes", "no": "Say no"}
#: From this chance of an opponent going out, the coach gives it as the reason.
_LOOMING = 0.2
#: From this many cards likely to be given away, a discard counts as feeding the next player.
_FEEDING = 1


def action(situation: Situation, move: Move, unsaid: Sequence[Group] = ()) -> str:
    if move.card:
        return f"Discard {prose.card(move.card)}"
    if not move.groups:
        return _PLAIN_ACTIONS[move.verb]
    parts: list[str] = []
    places = check(situation, move).places
    said = [(group, place) for group, place in zip(move.groups, places, strict=True) if group not in unsaid]
    # Natural cards can only go on their own meld, so several such additions are said as one.
    plain = [
        group
        for group, place in said[move.verb == "take" :]
        if place < len(situation.melds) and not group.on_book and not wilds_in(group.cards)
    ]
    for group, place in said:
        cards = " ".join(map(prose.card, group.cards))
        if len(plain) > 1 and group in plain:
            if group == plain[0]:
                parts.append(
                    f"add {' '.join(prose.card(c) for each in plain for c in each.cards)} to your melds"
                )
        elif move.verb == "take" and not parts:
            using = f"with {cards}" if cards else f"for your {rank_name(group.rank)}"
            parts.append(f"take {prose.card(situation.discards[-1])} {using}")
        elif place < len(situation.melds) or group.on_book:
            parts.append(f"add {cards} to the {'book of ' * group.on_book}{rank_name(group.rank)}")
        else:
            parts.append(f"meld {cards}")
    text = listed(parts)
    return text[0].upper() + text[1:]


def reason(decision: Decision) -> str:
    verb = decision.move.verb
    if verb in ("yes", "no"):
        return _for_answer(decision)
    if verb in ("draw", "take"):
        return _for_pile(decision)
    if decision.goes_out:
        return _for_going_out(decision)
    if decision.leaving:
        return f"You could go out, but {_against_ending(decision)}."
    return _with_forgone(decision, _for_meld(decision) if verb == "meld" else _for_discard(decision))


def _with_forgone(decision: Decision, why: str) -> str:
    passed_up = forgone(decision)
    return f"{why.removesuffix('.')}; {passed_up}." if passed_up else why


def reason_against(decision: Decision, played: Move) -> str | None:
    """What was wrong with a move, if that says more than the reason for the better one."""
    situation, rules = decision.situation, decision.situation.rules
    if decision.leaving or decision.take or decision.ending:
        return None
    before = unfinished(situation.melds)
    if played.card:
        rank = rank_of(played.card)
        card = prose.card(played.card)
        if rank == WILD:
            return _with_forgone(decision, f"A wild can finish a book, so {card} was too good to throw away.")
        if rank in before:
            return _with_forgone(decision, f"The {card} fitted your {rank_name(rank)}.")
        return None

    spent, better = _wilds_by_rank(played), _wilds_by_rank(decision.move)
    extra = [rank for rank in spent if spent[rank] > better.get(rank, 0)]
    if WILD in extra and WILD not in before and spent[WILD] < BOOK and rules.unfinished_wild_cost:
        cost = rules.unfinished_wild_cost
        return f"It was too soon for a wild meld, which costs {cost:,} unless it is finished."
    held = by_rank(situation.hand)
    clean = {
        r: before.get(r, (0, 0))[0] + len(held.get(r, ())) for r in extra if not before.get(r, (0, 0))[1]
    }
    clean.pop(WILD, None)
    if clean and clean[longest := max(clean, key=clean.__getitem__)] > BOOK // 2:
        bonus = decision.worth.clean_bonus(longest)
        return f"A wild cost your {rank_name(longest)} the chance of a clean book, worth {bonus:,}."
    if (wasted := sum(spent.values()) - sum(better.values())) > 0:
        return f"That spent {counted(wasted, 'wild')} too soon: a wild is worth most when it finishes a book."
    return None


def _wilds_by_rank(move: Move) -> dict[str, int]:
    return {group.rank: wilds_in(group.cards) for group in move.groups}


def _for_pile(decision: Decision) -> str:
    situation = decision.situation
    if not situation.rules.pickup:
        return "Under these rules every turn starts with a draw."
    if not situation.discards:
        return "There are no discards to take."
    top, buried = situation.discards[-1], situation.buried
    if rank_of(top) not in NATURAL_RANKS:
        return f"The {prose.card(top)} on top blocks the pile."
    if not decision.take:
        return _why_no_take(situation)

    held, melded = by_rank([*situation.hand, *buried]), (*unfinished(situation.melds), WILD, top[0])
    threes = [card for card in buried if card[0] == "3"]
    useful = 1 + sum(rank_of(c) in melded or len(held[c[0]]) > PAIR for c in buried if c[0] != "3")
    brings = f"The pile brings {counted(len(buried) + 1, 'card')}"
    if decision.move.verb == "take":
        if not buried:
            return f"The {prose.card(top)} is sure to meld, and a card from the stock may not."
        catch = f", though you must then shed {counted(len(threes), 'three')}" if threes else ""
        return f"{brings}, and you can use {useful} of them{catch}."
    if decision.take.reckless:
        reds = counted(sum(card in RED_THREES for card in buried), "red three")
        return f"The pile holds {reds}, and the round may end before you could discard all of yours."
    if threes:
        return f"The pile would leave you with {counted(len(threes), 'more three')} to get rid of."
    if useful <= len(buried):
        return f"{brings}, but {len(buried) + 1 - useful} of them would be left in your hand."
    return f"{brings}, and a draw is likely to do more for you."


def _why_no_take(situation: Situation) -> str:
    rank, top = rank_of(situation.discards[-1]), prose.card(situation.discards[-1])
    if situation.rules.open_before_pickup and not situation.melds:
        return "Your side must open before it may take discards."
    if len(situation.discards) < situation.rules.min_pile:
        return f"The pile cannot be taken until it has {situation.rules.min_pile} cards."
    if not any(claims(situation)):
        need = f"take the {top} you would need two {rank_name(rank)} in your hand"
        if situation.take_with != situation.rules.take_with:
            return f"A wild has frozen the pile, so to {need}."
        return f"To {need}{'' if situation.take_with == 'pair' else ', or one and a wild'}."
    if situation.take_with != "any" and sum(unfinished(situation.melds).get(rank, ())) + PAIR >= BOOK:
        return f"Your {rank_name(rank)} have no room for the {top} and the two cards that must go with it."
    if situation.minimum:
        return f"Even with the {top} you cannot make the {situation.minimum} points to open."
    if not situation.in_foot:
        return f"Your {rank_name(rank)} have no room for the wild that you would need to take the {top}."
    return f"Taking the {top} would leave you too few cards, and you cannot go out with it."


def _for_meld(decision: Decision) -> str:
    situation, worth, rules = decision.situation, decision.worth, decision.situation.rules
    outcome = check(situation, decision.move)
    laid = [card for group in decision.move.groups for card in group.cards]
    before, after = unfinished(situation.melds), unfinished(outcome.melds)
    books = _new_books(situation.melds, outcome.melds, rules)

    if not situation.in_foot and not outcome.hand:
        return f"That empties your hand, so you pick up your {_next_packet(decision)} and play on."
    holds_back = any(closable(situation._replace(hand=outcome.hand, melds=outcome.melds)))
    if wilds_in(laid) and not holds_back and (alarm := _alarm(decision)):
        return f"{alarm}, so use your wilds while you can."
    if books:
        missing = books_missing(situation.melds, rules)
        needed = all(count <= missing.get(kind, 0) for kind, count in books.items())
        bonus = sum(_bonus(decision, meld) for meld in outcome.melds) - sum(
            _bonus(decision, meld) for meld in situation.melds
        )
        why = "which your side needs to go out" if needed else f"worth {bonus:,} points"
        if decision.worth.outlook.knee:
            why = "and your side's first book brings your knee"
        return f"That finishes {books_in_words(books)}, {why}."
    if WILD in after and after[WILD] != before.get(WILD):
        size, prize = after[WILD][1], f"A wild book is worth {rules.wild_bonus:,}"
        likely = _how_likely(worth.wild_book_chance(size + wilds_in(outcome.hand)))
        return f"{prize}, and your side will {likely} find the {counted(BOOK - size, 'more wild')} it needs."
    if situation.minimum:
        return f"That opens with {points(laid, rules)} points, and you need {situation.minimum}."
    if not situation.in_foot and len(outcome.hand) == 1:
        return f"That leaves one card to discard, and then you pick up your {_next_packet(decision)}."
    if wilds_in(laid):
        goal = "going out" if situation.in_foot else f"your {_next_packet(decision)}"
        spent = counted(wilds_in(laid), "wild")
        return f"Spending {spent} gets {counted(len(laid), 'card')} down, on the way to {goal}."
    return _for_naturals(outcome, len(laid))


def _for_naturals(outcome: Outcome, count: int) -> str:
    growing = [outcome.melds[place] for place in outcome.places if len(outcome.melds[place]) < BOOK]
    if not growing:
        return f"On a book {'it scores' if count == 1 else 'they score'} for you instead of against you."
    longest = max(growing, key=len)
    name, kind = rank_name(meld_rank(longest)), "dirty" if wilds_in(longest) else "clean"
    return f"That puts your {name} {counted(BOOK - len(longest), 'card')} from a {kind} book."


def _for_discard(decision: Decision) -> str:
    situation, card = decision.situation, decision.move.card
    rank, held, melds = rank_of(card), by_rank(situation.hand), unfinished(situation.melds)
    if len(situation.hand) == 1:
        return f"It is the last card in your hand, so you pick up your {_next_packet(decision)}."
    if rank == "3":
        cost = card_points(card, situation.rules)
        return f"A three can never be melded, and this one costs {cost:,} if you are caught with it."
    if (
        situation.in_foot
        and len(situation.hand) <= KEPT_IN_FOOT
        and rank in (*melds, *open_books(situation), WILD)
    ):
        return "You cannot go out yet, so you must discard one card and keep the other."
    if rank == WILD:
        return "You have nothing else to spare, and no good place for this wild."
    if not decision.worth.survival:
        return f"This is your last turn, and it would cost {card_points(card, situation.rules)} to keep."

    giveaway = decision.worth.outlook.giveaway
    risky = max((other for other in held if other in giveaway), key=giveaway.__getitem__, default=rank)
    if len(held[risky]) == 1 and giveaway.get(risky, 0) - giveaway.get(rank, 0) >= _FEEDING:
        taker = prose.player((decision.view["seat"] + 1) % len(decision.view["hand_sizes"]))
        return f"Throwing {prose.card(held[risky][0])} instead would be likelier to give {taker} the pile."
    if len(held[rank]) == 1 and rank not in melds:
        return f"It matches nothing in your hand or on the table{_about_odd_card(decision, rank)}."
    return f"Every card you hold is some use, and the {rank_name(rank)} are the least loss."


def _about_odd_card(decision: Decision, rank: str) -> str:
    situation, shares = decision.situation, decision.worth.outlook.shares
    held = by_rank(situation.hand)
    if situation.minimum and not any(move.startswith("meld") for move in decision.view["legal_moves"]):
        return f", and you cannot yet make the {situation.minimum} points to open"
    if WILD in held and not forgone(decision):
        return ", and your wilds are better saved for now"
    rivals = [shares[other] for other in NATURAL_RANKS if other != rank and len(held.get(other, ())) == 1]
    if rivals and shares[rank] < min(rivals):
        return f", and fewer {rank_name(rank)} are left to come than of your other odd cards"
    return ""


def _for_going_out(decision: Decision) -> str:
    if decision.view["answer"]:
        return "Your partner said yes, and you can go out now."
    if not decision.ending:
        return "It is your last card, and playing it ends the round."
    why = f"You can go out, and {_for_ending(decision)}"
    if all(decision.situation.partners_in_foot):
        return f"{why}."
    return f"{why}; your partner's foot will count against you, but waiting for it is likely to cost more."


def _for_answer(decision: Decision) -> str:
    because = _for_ending(decision) if decision.move.verb == "yes" else _against_ending(decision)
    return f"{because[0].upper()}{because[1:]}."


def _for_ending(decision: Decision) -> str:
    view, ending = decision.view, decision.ending
    if ending and ending.win_now:
        return f"ending the round now will {_how_likely(ending.win_now)} win the game"
    if alarm := _alarm(decision):
        return f"there is no time to wait: {alarm[0].lower()}{alarm[1:]}"
    rivals = [seat for seats in view["sides"] if view["seat"] not in seats for seat in seats]
    cards = sum(view["hand_sizes"][seat] + face_down(view, seat) for seat in rivals)
    return f"ending the round now catches your opponents with {counted(cards, 'card')}"


def _against_ending(decision: Decision) -> str:
    view, situation, ending = decision.view, decision.situation, decision.ending
    melds = unfinished(situation.melds)
    if WILD in melds and situation.rules.unfinished_wild_cost:
        return f"the unfinished wild meld would cost {situation.rules.unfinished_wild_cost:,}"
    if ending and ending.win_now is not None:
        if ending.win_now < 1 / 2:
            return "ending the round now would probably lose the game"
        return "playing on gives a better chance of winning the game"
    if not situation.in_foot:
        return "your whole foot would count against you"
    if not all(situation.partners_in_foot):
        return "your partner's whole foot would count against you"
    if view["turn"] != view["seat"]:
        return "you hold cards that will score well on your next turn"
    return f"with {counted(len(melds), 'meld')} unfinished your side gains more by playing on"


def _alarm(decision: Decision) -> str | None:
    """Why the round may be over before the next turn, if that is likely."""
    view, rules = decision.view, decision.situation.rules
    if not turns_in_stock(view, rules):
        return "The stock will not last until your next turn"
    for side, seats in enumerate(view["sides"]):
        if view["seat"] not in seats and threat(view, rules, side, decision.worth.style) >= _LOOMING:
            return f"{prose.side(side)} could go out at any moment"
    if threat(view, rules, view["seat"] % len(view["sides"]), decision.worth.style) >= _LOOMING:
        return "Your partner could go out at any moment"
    return None


def _next_packet(decision: Decision) -> str:
    return "knee" if decision.worth.outlook.knee else "foot"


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


def _how_likely(chance: float) -> str:
    return "almost surely" if chance >= 0.9 else "probably" if chance >= 0.6 else "perhaps"
