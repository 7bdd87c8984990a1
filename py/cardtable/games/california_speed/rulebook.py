"""California Speed's rules as players read them."""

from cardtable.core.rulebook import Rule, Section

RULEBOOK = (
    Section(
        "The idea",
        (
            Rule(
                "California Speed is a race for two. There are no turns: you both play as fast as you can, "
                "and the first to get rid of every card wins."
            ),
            Rule(
                "You each get half the deck, face down, and never look at it. You each lay four cards face "
                "up on your own side, which makes eight piles."
            ),
        ),
    ),
    Section(
        "Covering",
        (
            Rule(
                "When two or more top cards have the same rank, their piles are open. Suits do not matter. "
                "Tap an open pile, on either side, to cover it with your next card.",
                example=(("Open", "7H 7S"), ("Not open", "KD 4C")),
            ),
            Rule("Nobody owns a match. You may cover one of its cards while your opponent covers the other."),
            Rule(
                "A pile stays open until it is covered, even if the card it matched has gone. The table "
                "marks such a pile for you.",
                ours=True,
                example=(("A pair", "7H 7S"), ("One is covered", "2D"), ("Still open", "7S")),
            ),
            Rule(
                "The card you play may make a new match. That opens its own pile and the ones it matches.",
                example=(("You play", "KC"), ("which opens", "KC KD")),
            ),
            Rule(
                "A card that lands on its own rank leaves that pile open.",
                when={"doubles": [True]},
                example=(("This", "7D"), ("stays open on", "7S")),
            ),
            Rule(
                "If you try a pile that is not open, you must wait {lockout_ms} milliseconds before you "
                "play again. Being beaten to a pile costs nothing.",
                unless={"lockout_ms": [0]},
                ours=True,
            ),
        ),
    ),
    Section(
        "No matches",
        (
            Rule(
                "When no pile is open, you each pick up the four piles on your own side, whoever played on "
                "them. They go under your hand, unshuffled, and you lay four cards again. So it pays to "
                "cover the piles on your opponent's side first."
            ),
            Rule("The piles go under in order, each with its bottom card first.", ours=True),
            Rule(
                "Every twentieth time this happens in a game, both hands are shuffled, so that play cannot "
                "go round in circles.",
                ours=True,
            ),
        ),
    ),
    Section(
        "Winning",
        (
            Rule("Play your last card and you win at once."),
            Rule("The first to win {wins} games takes the match.", unless={"wins": [1]}),
        ),
    ),
)
