"""Zandari's house rules and presets."""

from cardtable.core.options import Choice, Flag, Number, by_value, on_or_off
from cardtable.core.presets import Preset
from cardtable.core.words import msg, plural, sense

_GAME = msg("The game")
_TAKING = msg("Taking cards")

OPTIONS = (
    Number(
        name="target",
        label=msg("Points to win"),
        help=msg("The first side to reach this many wins. A hand is worth five."),
        phrase=lambda count: plural("{count} point to win", "{count} points to win", count),
        group=_GAME,
        default=11,
        key_question=True,
        lowest=1,
        highest=101,
    ),
    Flag(
        name="partners",
        label=msg("Four play as partners"),
        help=msg("Partners sit opposite and share a pile. Switch off for everyone to play alone."),
        phrase=on_or_off(sense("a house rule", "partners"), msg("everyone playing alone")),
        group=_GAME,
        default=True,
        players=(4,),
    ),
    Flag(
        name="multiple_captures",
        label=msg("Take several sets at once"),
        help=msg("One card may take any number of separate matches and sums, as in Cassino."),
        phrase=on_or_off(msg("several sets taken at once"), msg("one set taken at a time")),
        group=_TAKING,
        default=False,
        key_question=True,
    ),
    Choice(
        name="must_capture",
        label=msg("When must you take?"),
        help=msg("A card that can take always does. The strict rule also makes you play such a card."),
        phrase=by_value({"card": msg("a free choice of card"), "hand": msg("a take whenever you can")}),
        group=_TAKING,
        default="card",
        key_question=True,
        choices=(("card", msg("If the card you play can")), ("hand", msg("If any card in your hand can"))),
    ),
    Number(
        name="sweep_bonus",
        label=msg("Points for a sweep"),
        help=msg("Scored each time a card other than a jack clears the table."),
        phrase=by_value(
            {0: msg("nothing for a sweep")},
            lambda count: plural("{count} point for a sweep", "{count} points for a sweep", count),
        ),
        group=_TAKING,
        default=0,
        key_question=True,
        lowest=0,
        highest=5,
    ),
)

PRESETS = (
    Preset(
        name="classic",
        label=msg("The usual game"),
        summary=msg("First to 11 points, one match or sum at a time."),
        common=True,
    ),
    Preset(
        name="one-hand",
        label=msg("One quick hand"),
        summary=msg("A quick game: the first side to lead after a hand wins."),
        rules={"target": 1},
    ),
    Preset(
        name="long",
        label=msg("A long game"),
        summary=msg("The usual game, played to 21 points."),
        rules={"target": 21},
    ),
    Preset(
        name="strict-capture",
        label=msg("Take if you can"),
        summary=msg("If any card in your hand can take, you must take."),
        rules={"must_capture": "hand"},
    ),
    Preset(
        name="cassino-style",
        label=msg("Like Cassino, with sweeps"),
        summary=msg("Take several sets at once, score for sweeps, and play to 21."),
        rules={"target": 21, "multiple_captures": True, "sweep_bonus": 1},
    ),
)
