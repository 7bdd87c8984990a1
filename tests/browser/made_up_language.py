"""A language that is never shipped: English a third longer, without one plain letter."""

import os
import re
import subprocess
from string import ascii_letters

from tools.paths import ROOT
from tools.words import translations
from tools.words.template import ABOUT, NAME, SERVES

#: It has three plural forms, and whatever a browser words in it is Cyrillic.
CODE = "uk"
ALSO_SERVES = "be"

_MARKED = "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"
_MARK = str.maketrans(ascii_letters, _MARKED + _MARKED.upper())
_PLACE = re.compile(r"(\{\w+\})")


def made_up(english):
    """Every third letter is doubled, in each word by itself, so that a phrase is found within a sentence."""

    def longer(word):
        return "".join(letter + letter.lower() * (at % 3 == 1) for at, letter in enumerate(word[0]))

    parts = _PLACE.split(english)
    parts[::2] = [re.sub("[A-Za-z]+", longer, part).translate(_MARK) for part in parts[::2]]
    return "".join(parts)


def padded(english):
    """Spaces and marks do not grow, so a sentence gets more words to make up its third."""
    lacking = len(_PLACE.sub("", english)) * 4 // 3 - len(_PLACE.sub("", made_up(english)))
    return made_up(english) + (" öööö" * lacking)[: lacking if lacking > 1 else 0].rstrip()


def translation(file):
    catalogue = translations.updated(file)
    for message in catalogue:
        if message.context == ABOUT:
            message.string = {NAME: made_up("Made up"), SERVES: ALSO_SERVES}.get(message.id, "")
        elif message.pluralizable:
            message.string = (padded(message.id[1]),) * catalogue.num_plurals
        elif message.id:
            message.string = padded(message.id)
    return catalogue


def build_site(folder, reword=lambda catalogue: None):
    """Builds the site as it would be with this language's .po file in assets/words/."""
    file = folder / f"{CODE}.po"
    catalogue = translation(file)
    reword(catalogue)
    translations.write(file, catalogue)
    environment = {**os.environ, "CARDTABLE_WORDS": str(folder), "CARDTABLE_DIST": str(folder / "dist")}
    subprocess.run(["node", "tools/build/main.js"], cwd=ROOT, env=environment, check=True)
    return folder / "dist"
