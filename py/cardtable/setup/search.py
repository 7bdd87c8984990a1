"""Finding options by what a player types. Only the front end has their words in her language."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from cardtable.sessions.seats import name_key

#: Two forms of a word, such as "knjiga" and "knjige", share at least a stem and differ in an ending.
_SHORTEST_STEM = 4
_LONGEST_ENDING = 2


class Search(TypedDict):
    #: Empty for a list of the changed rules.
    typed: str
    #: Fixed when the search is made, so that changing a result does not take it away.
    found: list[str]


def matching(typed: str, wording: Mapping[str, Sequence[str]]) -> list[str]:
    """The options that have the most of the typed words, best first. Each one's texts begin with its label.

    >>> matching("ciste KNJIGA", {"dirty": ["Prljave knjige"], "clean": ["Čiste knjige"]})
    ['clean']
    """
    wanted = _words(typed)
    fits = {name: _fit(wanted, texts) for name, texts in wording.items()}
    best = max(fits.values(), default=_Fit(False, 0, 0))
    # Where no option has every word, the others may be mere talk, as in "how many decks".
    found = [
        name
        for name, fit in fits.items()
        if (fit.words and fit[:2] == best[:2]) or (fit.in_label and best.words < len(wanted))
    ]
    return sorted(found, key=lambda name: (fits[name].in_label, fits[name].words), reverse=True)


class _Fit(NamedTuple):
    #: Whether one of the texts has the typed words in a row.
    is_phrase: bool
    #: How many of them the texts have, and the label alone.
    words: int
    in_label: int


def _fit(wanted: Sequence[str], texts: Sequence[str]) -> _Fit:
    each = [_words(text) for text in texts]

    def count(words: Sequence[str]) -> int:
        return sum(any(_is_like(one, word) for word in words) for one in wanted)

    found = count([word for words in each for word in words])
    runs = (words[at : at + found] for words in each for at in range(len(words) - found + 1))
    is_phrase = found == len(wanted) and any(all(map(_is_like, wanted, run)) for run in runs)
    return _Fit(is_phrase, found, count(each[0]))


def _words(text: str) -> list[str]:
    return [name_key(word) for word in re.findall(r"\w[\w\u0300-\u036f]*", text)]


def _is_like(typed: str, word: str) -> bool:
    """Whether it is the start of the word, or the same with another ending."""
    if word.startswith(typed):
        return True
    stem = typed[: max(_SHORTEST_STEM, len(typed) - _LONGEST_ENDING)]
    return word.startswith(stem) and len(word) <= len(typed) + _LONGEST_ENDING
