"""California Speed's house rules and presets."""

from cardtable.core.options import Flag, Number, by_value, on_or_off
from cardtable.core.presets import Preset
from cardtable.core.words import msg, plural, sense

_COVERING = msg("Covering")

OPTIONS = (
    Number(
        name="wins",
        label=msg("Games to win"),
        help=msg("The first to win this many games takes the match."),
        phrase=lambda count: plural("{count} game to win", "{count} games to win", count),
        group=msg("The match"),
        default=1,
        key_question=True,
        lowest=1,
        highest=5,
    ),
    Flag(
        name="doubles",
        label=msg("Doubles"),
        help=msg("A card that lands on its own rank leaves that pile open."),
        phrase=on_or_off(sense("a house rule", "doubles"), msg("no doubles")),
        group=_COVERING,
        default=False,
        key_question=True,
    ),
    Number(
        name="lockout_ms",
        label=msg("Wait after a wrong tap, in milliseconds"),
        help=msg("So that tapping everything does not pay. 1000 is one second."),
        phrase=by_value(
            {0: msg("no wait after a wrong tap")},
            lambda count: plural(
                "a wait of {count} millisecond after a wrong tap",
                "a wait of {count} milliseconds after a wrong tap",
                count,
            ),
        ),
        group=_COVERING,
        default=750,
        key_question=True,
        lowest=0,
        highest=3000,
        step=250,
    ),
)

PRESETS = (
    Preset(
        name="classic",
        label=msg("The usual game"),
        summary=msg("One game, with a short wait after a wrong tap."),
        common=True,
    ),
    Preset(
        name="best-of-five",
        label=msg("Best of five"),
        summary=msg("The first to win three games takes the match."),
        rules={"wins": 3},
    ),
    Preset(
        name="doubles",
        label=msg("With doubles"),
        summary=msg("A card that lands on its own rank can be covered again."),
        rules={"doubles": True},
    ),
    Preset(
        name="gentle",
        label=msg("No penalty for a wrong tap"),
        summary=msg("A wrong tap costs nothing."),
        rules={"lockout_ms": 0},
    ),
)
