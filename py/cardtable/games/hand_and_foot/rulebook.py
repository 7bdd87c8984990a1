"""Hand and Foot's rules as players read them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from cardtable.core.options import Rules
from cardtable.core.rulebook import Rule, Section
from cardtable.core.words import Message, in_a_row, listed, msg, plural, sense
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.melds import BONUS_BOOKS, SPECIAL_BOOKS, dead_cards, meld_ranks
from cardtable.games.hand_and_foot.schedule import MOST_ROUNDS
from cardtable.games.hand_and_foot.seating import deck_count, team_size
from cardtable.games.hand_and_foot.taking import PAIR

#: For each lowest rank worth ten, cards that are worth ten and cards that are worth five.
_TENS_AND_FIVES = {8: ("8D KS", "4C 7H"), 9: ("9D KS", "4C 8H"), 10: ("TD KS", "4C 9H")}


def rulebook(given: Rules, players: int) -> Iterator[Section]:
    rounds = HouseRules.of_each_round(given)
    rules = rounds[0]
    yield Section(msg("The idea"), [*_idea(rules, players)])
    yield Section(msg("The deal"), [*_decks(rules, players), *_deal(rules)])
    yield Section(msg("Your turn"), [*_turn(rounds)])
    yield Section(msg("Melds and books"), [*_melds(rules), *_books(rules), *_opening(rules)])
    yield Section(msg("Discards and threes"), [*_taking(rounds), *_threes(rules)])
    yield Section(msg("Going out"), [*_going_out(rounds, players), _empty_stock(rules)])
    bonuses = [replace(rule, on_paper=False) for rule in (*_bonuses(rules), *_going_out_bonus(rounds))]
    yield Section(msg("Scoring"), [*_card_scores(rules), *bonuses, *_winning(rules)])


def _by_round(rounds: Sequence[HouseRules], say: Callable[[HouseRules], Message]) -> list[Message]:
    """One sentence if it holds in every round, or else one for each run of rounds."""
    runs = [
        (text, [number for number, _ in run])
        for text, run in groupby(enumerate(map(say, rounds), 1), lambda each: each[1])
    ]
    if len(runs) == 1:
        return [runs[0][0]]
    said = []
    for text, (first, *more) in runs:
        last = more[-1] if more else first
        if last == len(rounds) and (rounds[0].target or first < len(rounds[0].openings)):
            said.append(msg("From round {first}: {rule}", first=first, rule=text))
        elif more:
            said.append(msg("Rounds {first} to {last}: {rule}", first=first, last=last, rule=text))
        else:
            said.append(msg("Round {number}: {rule}", number=first, rule=text))
    return said


def _in_table(said: Sequence[Message], instead: Message | Literal[False] = False) -> Iterator[Rule]:
    """Paragraphs whose numbers the printed page has in a table, with any sentence that points there."""
    for index, text in enumerate(said):
        yield Rule(text, on_paper=False if index else instead)


def _idea(rules: HouseRules, players: int) -> Iterator[Rule]:
    yield Rule(
        msg(
            "Hand and Foot is a relative of Canasta. You lay down sets of one rank, "
            "called melds, and build them into books of seven cards."
        ),
        on_paper=False,
    )
    if rules.knee_size:
        yield Rule(
            msg("You play through three lots of cards: your hand, your knee and then your foot."),
            on_paper=False,
        )
    else:
        yield Rule(
            msg("You play through two lots of cards: first your hand, then your foot."), on_paper=False
        )
    teams = {
        1: msg("Everyone plays alone."),
        2: msg("You play in pairs. Partners sit opposite each other and share their melds and their score."),
        3: msg(
            "You play in two teams of three, in alternate seats. Partners share their melds and their score."
        ),
        4: msg(
            "You play in two teams of four, in alternate seats. Partners share their melds and their score."
        ),
    }
    yield Rule(teams[team_size(players, rules)])


def _decks(rules: HouseRules, players: int) -> Iterator[Rule]:
    decks = deck_count(players, rules)
    usual = {
        5: msg("The game uses five decks."),
        6: msg("The game uses six decks."),
        9: msg("The game uses nine decks."),
    }
    if rules.decks:
        yield Rule(plural("The game uses {count} deck.", "The game uses {count} decks.", decks))
    else:
        yield Rule(usual[decks])
    if not rules.jokers:
        yield Rule(msg("There are no jokers, so only twos are wild."))
    elif rules.jokers == 1:
        yield Rule(msg("Each deck has one joker."))
    else:
        yield Rule(plural("Each deck has {count} joker.", "Each deck has {count} jokers.", rules.jokers))


def _deal(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg("Everyone draws a card, and the highest deals first. After that the deal passes to the left.")
    )
    yield Rule(
        msg("In that draw aces are high. Anyone who draws a joker or ties for highest draws again."),
        ours=True,
        on_paper=False,
    )
    if rules.knee_size:
        dealt = plural(
            "Each player gets a hand of {count} card, a knee of {knee} and a foot of {foot}.",
            "Each player gets a hand of {count} cards, a knee of {knee} and a foot of {foot}.",
            rules.hand_size,
            knee=rules.knee_size,
            foot=rules.foot_size,
        )
        hidden = msg("Your knee and foot stay face down, and even you may not look at them.")
    else:
        dealt = plural(
            "Each player gets a hand of {count} card and a foot of {foot}.",
            "Each player gets a hand of {count} cards and a foot of {foot}.",
            rules.hand_size,
            foot=rules.foot_size,
        )
        hidden = msg("Your foot stays face down, and even you may not look at it.")
    yield Rule(in_a_row([dealt, hidden]))
    if rules.first_discard == "none":
        yield Rule(msg("No card is turned up: the first player's discard starts the pile."))
    else:
        yield Rule(msg("One card is turned up to start the discards."))
    if rules.first_discard == "bury":
        yield Rule(
            msg(
                "If it is a wild or a red three, it goes to the bottom of the stock and another is turned up."
            ),
            ours=True,
        )
    if rules.first_discard == "ordinary":
        yield Rule(
            msg(
                "If it is a wild, a three, a five or a seven, "
                "it goes to the bottom of the stock and another is turned up."
            ),
            ours=True,
        )


def _turn(rounds: Sequence[HouseRules]) -> Iterator[Rule]:
    rules = rounds[0]
    draws = _by_round(rounds, lambda each: plural("Draw {count} card.", "Draw {count} cards.", each.draw))
    if len(draws) == 1:
        turn = msg(
            "The player on the dealer's left starts. On your turn, draw {draw} from the stock (or what is "
            "left of it), meld as much as you like, then discard one card.",
            draw=rules.draw,
        )
        yield Rule(turn)
    else:
        turn = msg(
            "The player on the dealer's left starts. On your turn, draw from the stock, "
            "meld as much as you like, then discard one card."
        )
        yield Rule(turn)
        yield from _in_table(draws, msg("The table of rounds says how many cards to draw."))
    if not any(each.pickup for each in rounds):
        yield Rule(
            msg(
                "Discards cannot be taken. Most families do allow it: "
                "choose “Taking discards” in the house rules."
            ),
            ours=True,
            on_paper=msg("Discards cannot be taken."),
        )
    if rules.knee_size:
        yield Rule(msg("Your knee joins your hand once your side has a book."))
        yield Rule(
            msg(
                "Whoever completes that first book picks up their knee at once, and each partner does as "
                "their own turn begins. If your hand is empty before then, you pick up your knee as you "
                "would your foot."
            ),
            ours=True,
        )
        yield Rule(msg("Your foot comes only when your hand is empty and your knee is gone."))
    yield Rule(
        msg(
            "Meld the last card of your hand, and you pick up your foot and carry on. "
            "Discard it, and you pick up your foot to play from on your next turn."
        )
    )
    yield Rule(
        msg(
            "You may take a meld back until you discard, "
            "but not once you have seen a new card or heard a partner's answer."
        ),
        ours=True,
        on_paper=False,
    )


def _melds(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg("Twos and jokers are wild. Fours up to aces are natural cards."),
        example=((sense("cards", "Wild"), "2C 2H JK"), (sense("cards", "Natural"), "4D 9S KH AC")),
    )
    if rules.meld_threes == "none":
        yield Rule(msg("Threes cannot be melded."), ours=True)
    elif dead_cards(rules):
        yield Rule(
            msg("Black threes meld like any natural card. Red threes cannot be melded."),
            example=((msg("A meld"), "3C 3S 3C"),),
        )
    else:
        yield Rule(msg("Threes meld like any natural card."), example=((msg("A meld"), "3C 3H 3D"),))
    if rules.naturals_per_wild > 1:
        balance = plural(
            "It needs {count} natural card for each wild, and its wilds may not number more than {most}.",
            "It needs {count} natural cards for each wild, and its wilds may not number more than {most}.",
            rules.naturals_per_wild,
            most=rules.max_wilds,
        )
    elif rules.wilds_may_equal:
        balance = msg(
            "It needs at least as many natural cards as wilds, "
            "and its wilds may not number more than {most}.",
            most=rules.max_wilds,
        )
    else:
        balance = msg(
            "It needs more natural cards than wilds, and its wilds may not number more than {most}.",
            most=rules.max_wilds,
        )
    kings = ["KH", "KS", "KD", "KC", "KH", "KS"][: max(rules.min_naturals, rules.naturals_per_wild)]
    yield Rule(
        in_a_row([msg("A meld is three to seven cards of one rank, and belongs to your side."), balance]),
        example=((msg("A meld"), "8H 8S 8D"), (msg("With a wild"), " ".join([*kings, "2C"]))),
    )
    if rules.min_naturals > PAIR:
        yield Rule(
            plural(
                "A meld needs {count} natural card before it may take any wild.",
                "A meld needs {count} natural cards before it may take any wild.",
                rules.min_naturals,
            )
        )
    if rules.wild_melds:
        yield Rule(
            msg("Wilds may also make a meld of their own."), example=((msg("A wild meld"), "2C 2D JK"),)
        )
    else:
        yield Rule(msg("Wilds cannot make a meld of their own."))


def _books(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg(
            "At seven cards a meld becomes a book and is turned over. "
            "A book is clean if it has no wilds, and dirty if it has some."
        ),
        example=(
            (sense("a kind of book", "Clean"), "QC QD QH QS QC QD QH"),
            (sense("a kind of book", "Dirty"), "9C 9D 9H 9S 9C 9D JK"),
        ),
    )
    if rules.wild_melds:
        yield Rule(msg("Seven wilds make a wild book."))
    if rules.books_take_wilds:
        yield Rule(msg("You may add natural cards to a book of their rank, and wilds to a dirty book."))
        yield from _wilds_on_books(rules)
    elif rules.add_to_books:
        yield Rule(msg("You may add natural cards to a book of their rank, but not wilds."))
    else:
        yield Rule(msg("Nothing more goes on a book."))
    yield Rule(
        msg("A side has one unfinished meld of a rank at a time. Once it is a book, start another."),
        ours=True,
    )


def _wilds_on_books(rules: HouseRules) -> Iterator[Rule]:
    if rules.max_wilds_on_books:
        yield Rule(
            msg(
                "Wilds go on your side's first dirty book of a rank. It must keep the balance of naturals "
                "and wilds that a meld needs, and may hold no more wilds than a meld may."
            )
        )
    else:
        yield Rule(
            msg(
                "Wilds go on your side's first dirty book of a rank. It must keep the balance of naturals "
                "and wilds that a meld needs, but may hold more wilds than a meld may."
            ),
            ours=True,
        )
    if rules.wilds_spoil_books:
        yield Rule(
            msg(
                "If your side has no dirty book of that rank, "
                "they go on its first clean one, which is dirty from then on."
            )
        )


def _opening(rules: HouseRules) -> Iterator[Rule]:
    openings = listed(rules.openings)
    if rules.opening_scores:
        needed = msg(
            "The points needed go through {openings}, "
            "one step each time that your side's total reaches one of {totals}.",
            openings=openings,
            totals=listed(rules.opening_scores),
        )
    else:
        needed = msg("The points needed, round by round: {openings}.", openings=openings)
    what = msg("Your side's first melds of a round are its opening, and their cards must be worth enough.")
    yield Rule(
        in_a_row([what, needed]),
        on_paper=msg("Your side's first melds of a round must together be worth the points to open."),
    )
    if rules.target and not rules.opening_scores:
        yield Rule(msg("Any later round needs the same as the last of these."), on_paper=False)
    other = "5C 5D 2S" if rules.wild_limits.in_meld(PAIR) else "QC QD QS"
    yield Rule(
        msg("Several melds laid together may make up the opening."),
        ours=True,
        on_paper=False,
        example=((msg("30 points"), "KH KS KD"), (sense("after “30 points”", "and 30 make 60"), other)),
    )


def _taking(rounds: Sequence[HouseRules]) -> Iterator[Rule]:
    rules = rounds[0]
    if not any(each.pickup for each in rounds):
        return
    holding = sense("before the cards in your hand", "Holding")
    taken = (sense("before the top discard", "you may take"), "9D")
    if rules.books_take_top_card:
        how = msg(
            "Instead of drawing, you may take the top discard if you meld it at once with two natural cards "
            "of its rank from your hand. They may go on a book, but cannot make a meld longer than seven."
        )
    else:
        how = msg(
            "Instead of drawing, you may take the top discard if you meld it at once with two natural cards "
            "of its rank from your hand. It cannot go on a book, or make a meld longer than seven."
        )
    yield Rule(how, example=((holding, "9H 9S"), taken))
    if rules.take_with != "pair":
        yield Rule(
            msg("One natural card and a wild will do as well as the two naturals."),
            example=((holding, "9H 2C"), taken) if rules.wild_limits.in_meld(PAIR) else (),
        )
    if rules.take_with == "any" and rules.books_take_top_card:
        yield Rule(
            msg(
                "If your side has a meld or a book of its rank, "
                "you need no cards at all: it may simply join that."
            )
        )
    elif rules.take_with == "any":
        yield Rule(
            msg(
                "If your side has an unfinished meld of its rank, "
                "you need no cards at all: it may simply join that."
            )
        )
    if rules.take_with != "pair" and rules.wild_freezes:
        yield Rule(
            msg(
                "A wild that is discarded or turned up freezes the pile. "
                "Until someone takes it, only two natural cards will do."
            )
        )
    if rules.min_pile > 1:
        yield Rule(
            plural(
                "A pile of fewer than {count} card cannot be taken.",
                "A pile of fewer than {count} cards cannot be taken.",
                rules.min_pile,
            )
        )
    if len(counts := _by_round(rounds, _cards_taken)) == 1:
        yield Rule(counts[0])
    else:
        yield from _in_table(counts, msg("The table of rounds says how many discards you take in all."))
    yield from _blockers(rules)
    if rules.open_before_pickup:
        yield Rule(msg("Your side must have opened before you may take."))
    else:
        yield Rule(
            msg(
                "You may open as you take. The top card counts toward the opening; the cards under it do not."
            )
        )


def _blockers(rules: HouseRules) -> Iterator[Rule]:
    three = None if not dead_cards(rules) else "3S" if rules.meld_threes == "none" else "3H"
    blocking = {
        ("3S", False): msg("A three or a wild on top blocks the pile."),
        ("3H", False): msg("A red three or a wild on top blocks the pile."),
        (None, False): msg("A wild on top blocks the pile."),
        ("3S", True): msg("A three on top blocks the pile."),
        ("3H", True): msg("A red three on top blocks the pile."),
    }
    if text := blocking.get((three, rules.take_wilds)):
        blockers = " ".join(filter(None, (three, None if rules.take_wilds else "2H JK")))
        yield Rule(text, example=((msg("Blockers"), blockers),))
    if not rules.take_wilds:
        return
    if rules.take_with == "any" and not rules.wild_freezes:
        yield Rule(msg("A wild on top may be taken for any meld that has room for it."))
    else:
        yield Rule(
            msg(
                "A wild on top may be taken with two of its own kind from your hand: twos for a two, "
                "and jokers for a joker. All three go on one meld, which must have room for them."
            )
        )


def _cards_taken(rules: HouseRules) -> Message:
    if not rules.pickup:
        return msg("Discards cannot be taken.")
    if rules.pickup == "all":
        return msg("The rest of the pile goes into your hand, and you may then meld from it.")
    if rules.pickup == 1:
        return msg("You take only that card.")
    taken = plural(
        "You take the top {count} card in all, or the whole pile if it is shorter.",
        "You take the top {count} cards in all, or the whole pile if it is shorter.",
        rules.pickup,
    )
    return in_a_row([taken, msg("The others go into your hand, and you may then meld them.")])


def _threes(rules: HouseRules) -> Iterator[Rule]:
    if rules.lay_red_threes:
        yield Rule(
            msg(
                "A red three that reaches your hand is laid aside at once for a bonus, and replaced from the "
                "stock. It does not count toward an opening. If the stock cannot replace them all, the round "
                "ends."
            ),
            example=((msg("Laid aside"), "3H 3D"),),
        )
    elif rules.meld_threes == "none":
        yield Rule(msg("Threes are good only for discarding, and cost points if you are caught with them."))
    elif dead_cards(rules):
        yield Rule(
            msg("Red threes are good only for discarding. Any three costs points if you are caught with it.")
        )
    else:
        yield Rule(msg("Threes cost points if you are caught with them."))


def _books_needed(rules: HouseRules) -> Message:
    counts = {"clean": rules.need_clean, "dirty": rules.need_dirty}
    if not rules.need_wild:
        return msg("First your side needs its books: {clean} clean and {dirty} dirty.", **counts)
    return msg(
        "First your side needs its books: {clean} clean, {dirty} dirty and {wild} wild.",
        wild=rules.need_wild,
        **counts,
    )


def _going_out(rounds: Sequence[HouseRules], players: int) -> Iterator[Rule]:
    rules, books = rounds[0], _by_round(rounds, _books_needed)
    how = msg("You go out, and end the round, by playing the last card of your foot.")
    last = msg("Your last move may itself finish them.")
    if len(books) == 1:
        yield Rule(in_a_row([how, *books, last]))
    else:
        yield Rule(how)
        yield from _in_table(books, msg("First your side needs the books that the table of rounds gives."))
        yield Rule(last)
    for kind, rank in SPECIAL_BOOKS.items():
        if rules.books_needed[kind]:
            yield Rule(
                msg(
                    "It also needs a clean book of {rank}, which does not count as one of those clean books.",
                    rank=rank_name(rank),
                )
            )
    match rules.final_discard:
        case "optional":
            yield Rule(msg("You may meld your last card or discard it."), ours=True)
        case "required":
            yield Rule(msg("Your last card must be discarded, not melded."))
        case "forbidden":
            yield Rule(
                msg(
                    "Your last card must be melded, not discarded, "
                    "so a meld in the foot may not leave you just one."
                )
            )
    in_teams = team_size(players, rules) > 1
    if in_teams and rules.partner_in_foot:
        yield Rule(msg("You may not go out until every partner has picked up their foot."))
    if in_teams and rules.ask_partner:
        yield Rule(
            msg(
                "You must ask first. Once a turn, after drawing, a player in the foot may ask the next "
                "partner to the left. Only a yes lets you go out that turn, and it does not oblige you to."
            )
        )
    yield Rule(
        msg("In your foot, if you cannot go out, you must keep two cards: one to discard and one to hold."),
        ours=True,
        on_paper=msg("In your foot, if you cannot go out, you must keep a card after your discard."),
    )


def _empty_stock(rules: HouseRules) -> Rule:
    if rules.reshuffle:
        return Rule(
            msg(
                "The first time that a turn would begin with an empty stock, all the discards but the top "
                "one are shuffled into a new stock. The second time, the round ends and nobody has gone "
                "out."
            )
        )
    return Rule(
        msg("If a turn would begin with an empty stock, the round ends and nobody has gone out."), ours=True
    )


def _card_scores(rules: HouseRules) -> Iterator[Rule]:
    lowest = rules.ten_points_from
    tens, fives = _TENS_AND_FIVES[lowest]
    yield Rule(
        msg(
            "Each card that your side melded scores its points. Each card left in a hand or foot costs them."
        ),
        example=(
            (in_a_row([50]), "JK"),
            (in_a_row([20]), "2C AH"),
            (sense("points, then ranks", "10: {lowest} to king", lowest=lowest), tens),
            (sense("points, then ranks", "5: 4 to {highest}", highest=lowest - 1), fives),
        ),
    )
    if rules.meld_threes != "none":
        yield Rule(msg("A melded three scores 5, and counts that much toward an opening."), on_paper=False)
        if rules.unfinished_threes_cost:
            yield Rule(
                msg(
                    "Beware: threes in a meld that is not a book when the round ends cost as if you held "
                    "them. Its wilds still count as melded."
                )
            )
    if rules.knee_size:
        yield Rule(msg("A knee that was never picked up costs just as a foot does."))
    yield Rule(
        msg(
            "A red three left in a hand or foot costs {red}, and a black three {black}.",
            red=rules.red_three_cost,
            black=rules.black_three_cost,
        ),
        on_paper=False,
    )
    if rules.lay_red_threes:
        yield Rule(
            msg("Each red three laid aside scores {bonus}.", bonus=rules.red_three_bonus), on_paper=False
        )
        if bonus := rules.red_three_set_bonus:
            yield Rule(
                msg("Every seven that your side lays aside score an extra {bonus}.", bonus=bonus),
                on_paper=False,
            )


def _bonuses(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        msg(
            "Each clean book scores {clean}, and each dirty book {dirty}.",
            clean=rules.clean_bonus,
            dirty=rules.dirty_bonus,
        ),
        ours=True,
    )
    if rules.wild_melds:
        yield Rule(msg("Each wild book scores {bonus}.", bonus=rules.wild_bonus), ours=True)
    for kind, rank in BONUS_BOOKS.items():
        if (bonus := rules.book_bonus[kind]) and rank in meld_ranks(rules):
            yield Rule(
                msg("A clean book of {rank} scores an extra {bonus}.", rank=rank_name(rank), bonus=bonus)
            )
    if rules.wild_melds and rules.unfinished_wild_cost:
        yield Rule(
            msg(
                "Beware: a wild meld that is not a book when the round ends costs {cost}. "
                "Its cards still count as melded.",
                cost=rules.unfinished_wild_cost,
            )
        )


def _going_out_bonus(rounds: Sequence[HouseRules]) -> Iterator[Rule]:
    if any(rules.going_out_bonus for rules in rounds):
        said = _by_round(rounds, lambda rules: msg("Going out scores {bonus}.", bonus=rules.going_out_bonus))
        yield from map(Rule, said)


def _winning(rules: HouseRules) -> Iterator[Rule]:
    if not rules.target:
        yield Rule(
            msg(
                "The game has one round for each opening listed above. "
                "The highest total wins, and level leaders share the win."
            ),
            ours=True,
        )
        return
    yield Rule(
        msg(
            "The game ends after a round in which one side has {target} or more and leads alone.",
            target=rules.target,
        )
    )
    yield Rule(
        plural(
            "If that has not happened after {count} round, "
            "the highest total wins, and level leaders share the win.",
            "If that has not happened after {count} rounds, "
            "the highest total wins, and level leaders share the win.",
            MOST_ROUNDS,
        ),
        ours=True,
    )
