"""California Speed, a race for two with no turns."""

from cardtable.games.california_speed import bots, dealing, facts, pacing
from cardtable.games.california_speed.lesson import LESSON
from cardtable.games.california_speed.moves import NOTATION
from cardtable.games.california_speed.options import OPTIONS, PRESETS
from cardtable.games.california_speed.round import winners
from cardtable.games.california_speed.rulebook import RULEBOOK
from cardtable.spec import GameSpec

SPEC = GameSpec(
    name="california-speed",
    title="California Speed",
    summary="No turns. Spot the matching cards and cover them before your opponent does.",
    players=range(2, 3),
    default_players=2,
    round_word="game",
    real_time=True,
    options=OPTIONS,
    presets=PRESETS,
    rulebook=RULEBOOK,
    lesson=LESSON,
    notation=NOTATION,
    side_count=lambda players, rules: players,
    deal=dealing.deal,
    from_position=dealing.from_position,
    winners=winners,
    make_bot=bots.PacedBot,
    facts=facts.facts,
    describe=facts.describe,
    queries=facts.QUERIES,
    extras=pacing.EXTRAS,
)
