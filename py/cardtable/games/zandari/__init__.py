"""Zandari, a fishing game from Bosnia and Herzegovina."""

from cardtable.core.english import english
from cardtable.core.spec import Capabilities, GameSpec
from cardtable.core.words import msg
from cardtable.games.zandari import dealing, facts, scoring
from cardtable.games.zandari.moves import NOTATION
from cardtable.games.zandari.options import OPTIONS, PRESETS

SPEC = GameSpec(
    name="zandari",
    package=__name__,
    title=msg("Zandari"),
    summary=msg("Match and add up to take cards from the table. A jack takes them all."),
    # Simulated games average 94 moves a player: 10 s for each of a person's, and 2 s for the bot's.
    minutes=20,
    players=(2, 3, 4, 6),
    default_players=2,
    round_word="hand",
    has=Capabilities(
        turns=True, hands=True, log=True, points=True, round_times=False, coach=True, lesson=True
    ),
    options=OPTIONS,
    presets=PRESETS,
    notation=english(NOTATION),
    side_count=lambda players, rules: 2 if players == 6 or (players == 4 and rules["partners"]) else players,
    deal=dealing.deal,
    from_position=dealing.from_position,
    winners=scoring.winners,
    scorer=scoring.SCORER,
    facts=facts.facts,
    describe=facts.describe,
    extras={"sheet_cards": scoring.SHEET_CARDS},
)
