"""Hand and Foot, a relative of Canasta."""

from cardtable.games.hand_and_foot import dealing, facts, queries, scoring, seating
from cardtable.games.hand_and_foot.bots import make_bot
from cardtable.games.hand_and_foot.coach import COACH
from cardtable.games.hand_and_foot.lesson import LESSON
from cardtable.games.hand_and_foot.moves import NOTATION
from cardtable.games.hand_and_foot.options import OPTIONS, PRESETS
from cardtable.games.hand_and_foot.rulebook import RULEBOOK
from cardtable.spec import GameSpec

SPEC = GameSpec(
    name="hand-and-foot",
    title="Hand and Foot",
    summary="Build books of seven cards, first from your hand and then from your foot.",
    players=range(2, 7),
    default_players=4,
    round_word="round",
    options=OPTIONS,
    presets=PRESETS,
    rulebook=RULEBOOK,
    lesson=LESSON,
    notation=NOTATION,
    side_count=seating.side_count,
    warnings=seating.warnings,
    deal=dealing.deal,
    from_position=dealing.from_position,
    winners=scoring.winners,
    make_bot=make_bot,
    coach=COACH,
    facts=facts.facts,
    describe=facts.describe,
    extras={"ranks": facts.RANKS},
    queries={"targets": queries.targets},
)
