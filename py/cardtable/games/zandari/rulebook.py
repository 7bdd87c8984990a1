"""Zandari's rules as players read them."""

from cardtable.core.rulebook import Rule, Section

RULEBOOK = (
    Section(
        "The idea",
        (
            Rule(
                "Zandari (Žandari) is a fishing game from Bosnia and Herzegovina. You play cards from your "
                "hand to take cards from the table, and the first side to reach {target} wins."
            ),
            Rule(
                "Four play as two pairs. Partners sit opposite each other and share one pile.",
                when={"players": [4], "partners": [True]},
            ),
            Rule(
                "Six play as two sides of three, in alternate seats. Each side shares one pile.",
                when={"players": [6]},
            ),
            Rule("Everyone plays alone.", when={"players": [4], "partners": [False]}),
            Rule("Everyone plays alone.", when={"players": [2, 3]}),
        ),
    ),
    Section(
        "The deal",
        (
            Rule("The player on the dealer's right cuts the deck and lays four cards face up on the table."),
            Rule(
                "The place of the cut is picked by chance. The cutter always keeps any jack that turns up, "
                "in view of all, lays another card in its place, and is dealt one card fewer for it.",
                ours=True,
            ),
            Rule(
                "Everyone starts with four cards. When the hands are empty everyone gets four more, until "
                "the deck is used up. Play and the deal pass to the left."
            ),
        ),
    ),
    Section(
        "Your turn",
        (
            Rule("Play one card. If it takes nothing, it stays on the table."),
            Rule(
                "A number card takes one card of the same number, or one set of cards that add up to it. "
                "An ace counts as one. If there is more than one way, you choose.",
                when={"multiple_captures": [False]},
                ours=True,
                example=(("This", "8H"), ("takes", "8C"), ("or", "5D 3S")),
            ),
            Rule(
                "A number card takes cards of the same number and sets of cards that add up to it, as many "
                "separate ones as you like. An ace counts as one.",
                when={"multiple_captures": [True]},
                example=(("This", "8H"), ("takes", "8C"), ("and", "5D 3S")),
            ),
            Rule(
                "A queen takes one queen, and a king takes one king. They are never part of a sum.",
                when={"multiple_captures": [False]},
                example=(("This", "QH"), ("takes", "QS")),
            ),
            Rule(
                "A queen takes any number of queens, and a king of kings. They are never part of a sum.",
                when={"multiple_captures": [True]},
                example=(("This", "QH"), ("takes", "QS QD")),
            ),
            Rule(
                "A jack, the žandar, takes the whole table. On an empty table it takes nothing and stays.",
                example=(("This", "JS"), ("takes", "KD 9C 4H")),
            ),
            Rule(
                "You may play any card, but a card that can take must take.",
                when={"must_capture": ["card"]},
                ours=True,
            ),
            Rule(
                "If any card in your hand can take, you must play such a card and take.",
                when={"must_capture": ["hand"]},
            ),
            Rule("After the last card is played, the last side to take gets what is left on the table."),
            Rule("If nobody took anything, the dealer's side gets it.", ours=True),
        ),
    ),
    Section(
        "Scoring a hand",
        (
            Rule("Most cards scores 2 points, and most clubs scores 1."),
            Rule("A tie for most scores for nobody.", ours=True),
            Rule(
                "Two cards score 1 point each: the two of clubs, called mala, and the ten of diamonds, "
                "called velika. No other card's number counts.",
                example=(("Mala", "2C"), ("Velika", "TD")),
            ),
            Rule(
                "Clearing the table with any card but a jack is a sweep, and scores {sweep_bonus}.",
                unless={"sweep_bonus": [0]},
            ),
            Rule(
                "The game ends after a hand in which one side has {target} or more and leads alone. "
                "Level leaders play on.",
                ours=True,
            ),
        ),
    ),
)
