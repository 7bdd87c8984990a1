"""The gettext catalogue: extracting it from the source, and compiling its translations for the page."""

import re

from tools.paths import ROOT

WORDS = ROOT / "assets/words"
TEMPLATE = WORDS / "messages.pot"


class WordsError(Exception):
    """Something that whoever wrote the words must put right."""


def places(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", text))
