"""Hand and Foot, a relative of Canasta."""

from cardtable.core.spec import Capabilities, GameSpec
from cardtable.core.words import msg
from cardtable.games.hand_and_foot import dealing, description, facts, queries, schedule, scoring, seating
from cardtable.games.hand_and_foot.moves import NOTATION
from cardtable.games.hand_and_foot.options import OPTIONS, PRESETS

SPEC = GameSpec(
    name="hand-and-foot",
    package=__name__,
    title=msg("Hand and Foot"),
    summary=msg("Build books of seven cards, first from your hand and then from your foot."),
    # Simulated games average 85 moves a player: 15 s for each of a person's, and 2 s for the three bots'.
    minutes=30,
    players=range(2, 9),
    default_players=4,
    round_word="round",
    has=Capabilities(
        turns=True, hands=True, log=True, points=True, round_times=False, coach=True, lesson=True
    ),
    options=OPTIONS,
    presets=PRESETS,
    notation=NOTATION,
    side_count=seating.side_count,
    warnings=seating.warnings,
    deal=dealing.deal,
    from_position=dealing.from_position,
    winners=schedule.winners,
    scorer=scoring.SCORER,
    facts=facts.facts,
    describe=description.describe,
    extras={"ranks": facts.RANKS},
    queries={"targets": queries.targets},
)
