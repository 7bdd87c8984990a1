"""California Speed's house rules and presets."""

from cardtable.core.options import Flag, Number, Preset

OPTIONS = (
    Number(
        name="wins",
        label="Games to win",
        help="The first to win this many games takes the match.",
        phrase="{} game(s) to win",
        group="The match",
        default=1,
        key_question=True,
        lowest=1,
        highest=5,
    ),
    Flag(
        name="doubles",
        label="Doubles",
        help="A card that lands on its own rank leaves that pile open.",
        phrase_for={True: "doubles", False: "no doubles"},
        group="Covering",
        default=False,
        key_question=True,
    ),
    Number(
        name="lockout_ms",
        label="Wait after a wrong tap, in milliseconds",
        help="So that tapping everything does not pay. 1000 is one second.",
        phrase="a wait of {} milliseconds after a wrong tap",
        phrase_for={0: "no wait after a wrong tap"},
        group="Covering",
        default=750,
        key_question=True,
        lowest=0,
        highest=3000,
        step=250,
    ),
)

PRESETS = (
    Preset("Classic", "One game, with a short wait after a wrong tap.", label="The usual game", common=True),
    Preset(
        "Best of five", "The first to win three games takes the match.", {"wins": 3}, label="Best of five"
    ),
    Preset(
        "Doubles",
        "A card that lands on its own rank can be covered again.",
        {"doubles": True},
        label="With doubles",
    ),
    Preset("Gentle", "A wrong tap costs nothing.", {"lockout_ms": 0}, label="No penalty for a wrong tap"),
)
