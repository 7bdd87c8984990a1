"""The idea of the game, the deal and a turn."""

from collections.abc import Iterator, Sequence

from cardtable.core.rulebook import Rule
from cardtable.core.words import in_a_row, msg, plural
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.rulebook.varying import by_round, in_table
from cardtable.games.hand_and_foot.seating import deck_count, team_size


def idea(rules: HouseRules, players: int) -> Iterator[Rule]:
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


def decks(rules: HouseRules, players: int) -> Iterator[Rule]:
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


def deal(rules: HouseRules) -> Iterator[Rule]:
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


def turn(rounds: Sequence[HouseRules]) -> Iterator[Rule]:
    rules = rounds[0]
    draws = by_round(rounds, lambda each: plural("Draw {count} card.", "Draw {count} cards.", each.draw))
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
        yield from in_table(draws, msg("The table of rounds says how many cards to draw."))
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
