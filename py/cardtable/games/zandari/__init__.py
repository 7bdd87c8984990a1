"""Zandari, a fishing game from Bosnia and Herzegovina."""

from cardtable.games.zandari import bots, dealing, facts, scoring
from cardtable.games.zandari.coach import ZandariCoach
from cardtable.games.zandari.lesson import LESSON
from cardtable.games.zandari.moves import NOTATION
from cardtable.games.zandari.options import OPTIONS, PRESETS
from cardtable.games.zandari.rulebook import RULEBOOK
from cardtable.spec import GameSpec

SPEC = GameSpec(
    name="zandari",
    title="Zandari",
    summary="Match and add up to take cards from the table. A jack takes them all.",
    players=range(2, 5),
    default_players=2,
    round_word="hand",
    options=OPTIONS,
    presets=PRESETS,
    rulebook=RULEBOOK,
    lesson=LESSON,
    notation=NOTATION,
    side_count=lambda players, rules: 2 if players == 4 and rules["partners"] else players,
    deal=dealing.deal,
    from_position=dealing.from_position,
    winners=scoring.winners,
    make_bot=bots.make_bot,
    coach=ZandariCoach(),
    facts=facts.facts,
    describe=facts.describe,
)
