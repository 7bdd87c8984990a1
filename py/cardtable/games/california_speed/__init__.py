"""California Speed, a race for two with no turns."""

from cardtable.core.spec import Capabilities, GameSpec
from cardtable.core.words import msg
from cardtable.games.california_speed import controls, dealing, facts, pacing
from cardtable.games.california_speed.moves import NOTATION
from cardtable.games.california_speed.options import OPTIONS, PRESETS
from cardtable.games.california_speed.round import winners

SPEC = GameSpec(
    name="california-speed",
    package=__name__,
    title=msg("California Speed"),
    summary=msg("No turns. Spot the matching cards and cover them before your opponent does."),
    # A game is at most 22 moves a player: 4 s to spot each, and some pauses to lay the piles again.
    minutes=2,
    players=range(2, 3),
    default_players=2,
    round_word="game",
    has=Capabilities(
        turns=False, hands=False, log=False, points=False, round_times=True, coach=False, lesson=True
    ),
    options=OPTIONS,
    presets=PRESETS,
    levels=pacing.LEVEL_LABELS,
    level_aliases={str(number): name for name, number in pacing.NAMED_LEVELS.items()},
    first_level=pacing.level_name(pacing.LEVELS[0]),
    notation=NOTATION,
    side_count=lambda players, rules: players,
    extra_form=controls.extra_form,
    deal=dealing.deal,
    from_position=dealing.from_position,
    winners=winners,
    facts=facts.facts,
    describe=facts.describe,
    extras={"no_matches_ms": pacing.NO_MATCHES_MS},
)
