"""The settings as controls, each at its default. `cardtable.saves.preferences` has the values allowed."""

from cardtable.core.controls import Control, control
from cardtable.core.words import Message, msg, sense
from cardtable.saves.preferences import SETTING_VALUES


def _setting(key: str, label: Message, help: Message | None = None, **choices: Message) -> Control:
    return control(key, SETTING_VALUES[key][0], label, help, choices.items())


SETTINGS_FORM = [
    _setting(
        "cards",
        msg("Size of cards and words"),
        normal=sense("card size", "Normal"),
        large=sense("card size", "Large"),
        largest=msg("Largest"),
    ),
    _setting(
        "felt",
        msg("Felt"),
        green=sense("felt", "Green"),
        blue=sense("felt", "Blue"),
        wine=sense("felt", "Wine"),
        slate=sense("felt", "Slate"),
    ),
    _setting(
        "back",
        msg("Card backs"),
        red=sense("card backs", "Red"),
        blue=sense("card backs", "Blue"),
        black=sense("card backs", "Black"),
        rust=sense("card backs", "Rust"),
    ),
    _setting("four_colours", msg("Four-colour suits"), msg("Clubs are green and diamonds are blue.")),
    _setting(
        "theme",
        msg("Theme"),
        auto=sense("theme", "Auto"),
        light=sense("theme", "Light"),
        dark=msg("Dark"),
        contrast=msg("High contrast"),
    ),
    _setting(
        "motion",
        msg("Card motion"),
        auto=sense("speed", "Auto"),
        slow=msg("Slow"),
        normal=sense("speed", "Normal"),
        fast=msg("Fast"),
        off=sense("speed", "Off"),
    ),
    _setting(
        "pace",
        msg("Bot pace"),
        slow=msg("Slow"),
        normal=sense("speed", "Normal"),
        fast=msg("Fast"),
        instant=msg("Instant"),
    ),
    _setting(
        "hand_order",
        msg("Hand and Foot: order of your hand"),
        rising=msg("Low to high"),
        falling=msg("High to low"),
    ),
    _setting("wilds", msg("Hand and Foot: wild cards"), left=msg("On the left"), right=msg("On the right")),
    _setting(
        "running_counts",
        msg("Zandari: count the cards taken"),
        msg("Switch it off if you like to remember them."),
    ),
    _setting("auto_play", msg("Play my only move for me"), msg("When there is nothing to choose.")),
    _setting("confirm", msg("Ask before a costly move"), msg("Such as discarding a wild card.")),
    _setting("sound", msg("Play sounds"), msg("Quiet ones, for cards and for your turn.")),
    _setting("shortcuts", msg("Letter keys as shortcuts"), msg("Press ? at a table to list them.")),
]
