"""Hand and Foot's rules as players read them."""

from cardtable.core.rulebook import Rule, Section
from cardtable.games.hand_and_foot.schedule import MOST_ROUNDS

_TAKING = {"pickup": [0]}
_TEAMS: dict[str, list[object]] = {"players": [4, 6, 8], "team_size": [None, 2, 3, 4]}
_NO_KNEE = {"knee_size": [0]}
_BY_ROUND: dict[str, list[object]] = {"opening_scores": [[]]}
_NO_TARGET = {"target": [0]}

_IDEA = (
    Rule(
        "Hand and Foot is a relative of Canasta. You lay down sets of one rank, called melds, and build them "
        "into books of seven cards."
    ),
    Rule("You play through two lots of cards: first your hand, then your foot.", when=_NO_KNEE),
    Rule("You play through three lots of cards: your hand, your knee and then your foot.", unless=_NO_KNEE),
    Rule("Everyone plays alone.", when={"players": [2, 3, 5, 7]}),
    Rule("Everyone plays alone.", when={"players": [4, 6, 8], "team_size": [1]}),
    Rule(
        "You play in pairs. Partners sit opposite each other and share their melds and their score.",
        when={"players": [4, 6, 8], "team_size": [None, 2]},
    ),
    Rule(
        "You play in two teams of three, in alternate seats. Partners share their melds and their score.",
        when={"team_size": [3]},
    ),
    Rule(
        "You play in two teams of four, in alternate seats. Partners share their melds and their score.",
        when={"team_size": [4]},
    ),
)

_DEAL = (
    Rule("The game uses five decks.", when={"decks": [None], "players": [2, 3]}),
    Rule("The game uses six decks.", when={"decks": [None], "players": [4, 5, 6]}),
    Rule("The game uses nine decks.", when={"decks": [None], "players": [7, 8]}),
    Rule("The game uses {decks} decks.", unless={"decks": [None]}),
    Rule("Each deck has {jokers} jokers.", unless={"jokers": [0, 1]}),
    Rule("Each deck has one joker.", when={"jokers": [1]}),
    Rule("There are no jokers, so only twos are wild.", when={"jokers": [0]}),
    Rule("Everyone draws a card, and the highest deals first. After that the deal passes to the left."),
    Rule("In that draw aces are high. Anyone who draws a joker or ties for highest draws again.", ours=True),
    Rule(
        "Each player gets a hand of {hand_size} cards and a foot of {foot_size}. Your foot stays face down, "
        "and even you may not look at it.",
        when=_NO_KNEE,
    ),
    Rule(
        "Each player gets a hand of {hand_size} cards, a knee of {knee_size} and a foot of {foot_size}. Your "
        "knee and foot stay face down, and even you may not look at them.",
        unless=_NO_KNEE,
    ),
    Rule("One card is turned up to start the discards.", unless={"first_discard": ["none"]}),
    Rule(
        "If it is a wild or a red three, it goes to the bottom of the stock and another is turned up.",
        when={"first_discard": ["bury"]},
        ours=True,
    ),
    Rule(
        "No card is turned up: the first player's discard starts the pile.", when={"first_discard": ["none"]}
    ),
)

_TURN = (
    Rule(
        "The player on the dealer's left starts. On your turn, draw {draw} from the stock (or what is left "
        "of it), meld as much as you like, then discard one card."
    ),
    Rule(
        "Discards cannot be taken. Most families do allow it: choose “Taking discards” in the house rules.",
        when=_TAKING,
        ours=True,
    ),
    Rule("Your knee joins your hand once your side has a book.", unless=_NO_KNEE),
    Rule(
        "Whoever completes that first book picks up their knee at once, and each partner does as their own "
        "turn begins. If your hand is empty before then, you pick up your knee as you would your foot.",
        unless=_NO_KNEE,
        ours=True,
    ),
    Rule("Your foot comes only when your hand is empty and your knee is gone.", unless=_NO_KNEE),
    Rule(
        "Meld the last card of your hand, and you pick up your foot and carry on. Discard it, and you pick "
        "up your foot to play from on your next turn."
    ),
    Rule(
        "You may take a meld back until you discard, but not once you have seen a new card or heard a "
        "partner's answer.",
        ours=True,
    ),
)

_MELDS = (
    Rule(
        "Twos and jokers are wild. Fours up to aces are natural cards.",
        example=(("Wild", "2C 2H JK"), ("Natural", "4D 9S KH AC")),
    ),
    Rule("Threes cannot be melded.", ours=True),
    Rule(
        "A meld is three to seven cards of one rank, and belongs to your side. It needs more natural cards "
        "than wilds, and its wilds may not number more than {max_wilds}.",
        when={"wilds_may_equal": [False]},
        example=(("A meld", "8H 8S 8D"), ("With a wild", "KH KS 2C")),
    ),
    Rule(
        "A meld is three to seven cards of one rank, and belongs to your side. It needs at least as many "
        "natural cards as wilds, and its wilds may not number more than {max_wilds}.",
        when={"wilds_may_equal": [True]},
        example=(("A meld", "8H 8S 8D"), ("With a wild", "KH KS 2C")),
    ),
    Rule(
        "Wilds may also make a meld of their own.",
        when={"wild_melds": [True]},
        example=(("A wild meld", "2C 2D JK"),),
    ),
    Rule("Wilds cannot make a meld of their own.", when={"wild_melds": [False]}),
    Rule(
        "At seven cards a meld becomes a book and is turned over. A book is clean if it has no wilds, and "
        "dirty if it has some.",
        example=(("Clean", "QC QD QH QS QC QD QH"), ("Dirty", "9C 9D 9H 9S 9C 9D JK")),
    ),
    Rule("Seven wilds make a wild book.", when={"wild_melds": [True]}),
    Rule("Nothing more goes on a book.", when={"add_to_books": [False]}),
    Rule(
        "You may add natural cards to a book of their rank, but not wilds.",
        when={"add_to_books": [True], "wilds_on_books": [False]},
    ),
    Rule(
        "You may add natural cards to a book of their rank, and wilds to a dirty book.",
        when={"add_to_books": [True], "wilds_on_books": [True]},
    ),
    Rule(
        "Wilds go on your side's first dirty book of a rank. It must keep the balance of naturals and wilds "
        "that a meld needs, but may hold more wilds than a meld may.",
        when={"add_to_books": [True], "wilds_on_books": [True]},
        ours=True,
    ),
    Rule("A side has one unfinished meld of a rank at a time. Once it is a book, start another.", ours=True),
    Rule(
        "Your side's first melds of a round are its opening, and their cards must be worth enough. "
        "The points needed, round by round: {openings}.",
        when=_BY_ROUND,
    ),
    Rule("Any later round needs the same as the last of these.", when=_BY_ROUND, unless=_NO_TARGET),
    Rule(
        "Your side's first melds of a round are its opening, and their cards must be worth enough. The "
        "points needed go through {openings}, one step each time that your side's total reaches one of "
        "{opening_scores}.",
        unless=_BY_ROUND,
    ),
    Rule(
        "Several melds laid together may make up the opening.",
        ours=True,
        example=(("30 points", "KH KS KD"), ("and 30 make 60", "5C 5D 2S")),
    ),
)

_DISCARDS = (
    Rule(
        "Instead of drawing, you may take the top discard if you meld it at once with two natural cards of "
        "its rank from your hand. It cannot go on a book, or make a meld longer than seven.",
        unless=_TAKING,
        example=(("Holding", "9H 9S"), ("you may take", "9D")),
    ),
    Rule(
        "One natural card and a wild will do as well as the two naturals.",
        when={"take_with": ["wild", "any"]},
        unless=_TAKING,
        example=(("Holding", "9H 2C"), ("you may take", "9D")),
    ),
    Rule(
        "If your side has an unfinished meld of its rank, you need no cards at all: it may simply join that.",
        when={"take_with": ["any"]},
        unless=_TAKING,
    ),
    Rule(
        "A wild that is discarded or turned up freezes the pile. Until someone takes it, only two natural "
        "cards will do.",
        when={"take_with": ["wild", "any"], "wild_freezes": [True]},
        unless=_TAKING,
    ),
    Rule("A pile of fewer than {min_pile} cards cannot be taken.", unless={**_TAKING, "min_pile": [1]}),
    Rule("You take only that card.", when={"pickup": [1]}),
    Rule(
        "You take the top {pickup} cards in all, or the whole pile if it is shorter. The others go into "
        "your hand, and you may then meld them.",
        unless={"pickup": [0, 1, "all"]},
    ),
    Rule(
        "The rest of the pile goes into your hand, and you may then meld from it.", when={"pickup": ["all"]}
    ),
    Rule("A three or a wild on top blocks the pile.", unless=_TAKING, example=(("Blockers", "3S 2H JK"),)),
    Rule(
        "You may open as you take. The top card counts toward the opening; the cards under it do not.",
        when={"open_before_pickup": [False]},
        unless=_TAKING,
    ),
    Rule(
        "Your side must have opened before you may take.", when={"open_before_pickup": [True]}, unless=_TAKING
    ),
    Rule(
        "A red three that reaches your hand is laid aside at once for a bonus, and replaced from the stock. "
        "It does not count toward an opening. If the stock cannot replace them all, the round ends.",
        when={"lay_red_threes": [True]},
        example=(("Laid aside", "3H 3D"),),
    ),
    Rule(
        "Threes are good only for discarding, and cost points if you are caught with them.",
        when={"lay_red_threes": [False]},
    ),
)

_GOING_OUT = (
    Rule(
        "You go out, and end the round, by playing the last card of your foot. First your side needs its "
        "books: {need_clean} clean and {need_dirty} dirty. Your last move may itself finish them.",
        when={"need_wild": [0]},
    ),
    Rule(
        "You go out, and end the round, by playing the last card of your foot. First your side needs its "
        "books: {need_clean} clean, {need_dirty} dirty and {need_wild} wild. Your last move may itself "
        "finish them.",
        unless={"need_wild": [0]},
    ),
    *(
        Rule(
            f"It also needs a clean book of {kind}, which does not count as one of those clean books.",
            when={f"need_{kind}": [1]},
        )
        for kind in ("sevens", "fives")
    ),
    Rule("You may meld your last card or discard it.", when={"final_discard": ["optional"]}, ours=True),
    Rule("Your last card must be discarded, not melded.", when={"final_discard": ["required"]}),
    Rule(
        "Your last card must be melded, not discarded, so a meld in the foot may not leave you just one.",
        when={"final_discard": ["forbidden"]},
    ),
    Rule(
        "You may not go out until every partner has picked up their foot.",
        when={**_TEAMS, "partner_in_foot": [True]},
    ),
    Rule(
        "You must ask first. Once a turn, after drawing, a player in the foot may ask the next partner to "
        "the left. Only a yes lets you go out that turn, and it does not oblige you to.",
        when={**_TEAMS, "ask_partner": [True]},
    ),
    Rule(
        "In your foot, if you cannot go out, you must keep two cards: one to discard and one to hold.",
        ours=True,
    ),
    Rule(
        "If a turn would begin with an empty stock, the round ends and nobody has gone out.",
        when={"reshuffle": [False]},
        ours=True,
    ),
    Rule(
        "The first time that a turn would begin with an empty stock, all the discards but the top one are "
        "shuffled into a new stock. The second time, the round ends and nobody has gone out.",
        when={"reshuffle": [True]},
    ),
)

_SCORING = (
    *(
        Rule(
            "Each card that your side melded scores its points. Each card left in a hand or foot costs them.",
            when={"ten_points_from": [lowest]},
            example=(
                ("50", "JK"),
                ("20", "2C AH"),
                (f"10: {lowest} to king", tens),
                (f"5: 4 to {lowest - 1}", fives),
            ),
        )
        for lowest, tens, fives in ((8, "8D KS", "4C 7H"), (9, "9D KS", "4C 8H"), (10, "TD KS", "4C 9H"))
    ),
    Rule("A knee that was never picked up costs just as a foot does.", unless=_NO_KNEE),
    Rule("A red three left in a hand or foot costs {red_three_cost}, and a black three {black_three_cost}."),
    Rule("Each red three laid aside scores {red_three_bonus}.", when={"lay_red_threes": [True]}),
    Rule(
        "Every seven that your side lays aside score an extra {red_three_set_bonus}.",
        when={"lay_red_threes": [True]},
        unless={"red_three_set_bonus": [0]},
    ),
    Rule("Each clean book scores {clean_bonus}, and each dirty book {dirty_bonus}.", ours=True),
    Rule("Each wild book scores {wild_bonus}.", when={"wild_melds": [True]}, ours=True),
    Rule("A clean book of sevens scores an extra {sevens_bonus}.", unless={"sevens_bonus": [0]}),
    Rule("A clean book of fives scores an extra {fives_bonus}.", unless={"fives_bonus": [0]}),
    Rule(
        "Beware: a wild meld that is not a book when the round ends costs {unfinished_wild_cost}. "
        "Its cards still count as melded.",
        when={"wild_melds": [True]},
        unless={"unfinished_wild_cost": [0]},
    ),
    Rule("Going out scores {going_out_bonus}.", unless={"going_out_bonus": [0]}),
    Rule(
        "The game has one round for each opening listed above. The highest total wins, and level leaders "
        "share the win.",
        when=_NO_TARGET,
        ours=True,
    ),
    Rule(
        "The game ends after a round in which one side has {target} or more and leads alone.",
        unless=_NO_TARGET,
    ),
    Rule(
        f"If that has not happened after {MOST_ROUNDS} rounds, the highest total wins, and level leaders "
        "share the win.",
        unless=_NO_TARGET,
        ours=True,
    ),
)

RULEBOOK = (
    Section("The idea", _IDEA),
    Section("The deal", _DEAL),
    Section("Your turn", _TURN),
    Section("Melds and books", _MELDS),
    Section("Discards and threes", _DISCARDS),
    Section("Going out", _GOING_OUT),
    Section("Scoring", _SCORING),
)
