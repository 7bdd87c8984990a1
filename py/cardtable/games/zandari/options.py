"""Zandari's house rules and presets."""

from cardtable.core.options import Choice, Flag, Number, Preset

OPTIONS = (
    Number(
        name="target",
        label="Points to win",
        help="The first side to reach this many wins. A hand is worth five.",
        phrase="{} point(s) to win",
        group="The game",
        default=11,
        key_question=True,
        lowest=1,
        highest=101,
    ),
    Flag(
        name="partners",
        label="Four play as partners",
        help="Partners sit opposite and share a pile. Switch off for everyone to play alone.",
        phrase_for={True: "partners", False: "everyone playing alone"},
        group="The game",
        default=True,
        players=(4,),
    ),
    Flag(
        name="multiple_captures",
        label="Take several sets at once",
        help="One card may take any number of separate matches and sums, as in Cassino.",
        phrase_for={True: "several sets taken at once", False: "one set taken at a time"},
        group="Taking cards",
        default=False,
        key_question=True,
    ),
    Choice(
        name="must_capture",
        label="When must you take?",
        help="A card that can take always does. The strict rule also makes you play such a card.",
        phrase_for={"card": "a free choice of card", "hand": "a take whenever you can"},
        group="Taking cards",
        default="card",
        key_question=True,
        choices=(("card", "If the card you play can"), ("hand", "If any card in your hand can")),
    ),
    Number(
        name="sweep_bonus",
        label="Points for a sweep",
        help="Scored each time a card other than a jack clears the table.",
        phrase="{} point(s) for a sweep",
        phrase_for={0: "nothing for a sweep"},
        group="Taking cards",
        default=0,
        key_question=True,
        lowest=0,
        highest=5,
    ),
)

PRESETS = (
    Preset(
        "Classic",
        "First to 11 points, one match or sum at a time.",
        label="The usual game",
        common=True,
    ),
    Preset(
        "One hand",
        "A quick game: the first side to lead after a hand wins.",
        {"target": 1},
        label="One quick hand",
    ),
    Preset("Long", "The usual game, played to 21 points.", {"target": 21}, label="A long game"),
    Preset(
        "Strict capture",
        "If any card in your hand can take, you must take.",
        {"must_capture": "hand"},
        label="Take if you can",
    ),
    Preset(
        "Cassino style",
        "Take several sets at once, score for sweeps, and play to 21.",
        {"target": 21, "multiple_captures": True, "sweep_bonus": 1},
        label="Like Cassino, with sweeps",
    ),
)
