"""Finding options by what a player types. Only the front end has their words in her language."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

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
    most = max((fit[:2] for fit in fits.values()), default=(0, 0))
    found = [name for name, fit in fits.items() if fit[0] and fit[:2] == most]
    return sorted(found, key=lambda name: fits[name], reverse=True)


def _fit(wanted: Sequence[str], texts: Sequence[str]) -> tuple[int, bool, int]:
    """How many of the words it has; whether it has them all as one phrase; and how many its label has."""
    each = [_words(text) for text in texts]

    def count(words: Sequence[str]) -> int:
        return sum(any(_is_like(one, word) for word in words) for one in wanted)

    found = count([word for words in each for word in words])
    runs = (words[at : at + found] for words in each for at in range(len(words) - found + 1))
    is_phrase = found == len(wanted) and any(all(map(_is_like, wanted, run)) for run in runs)
    return found, is_phrase, count(each[0])


def _words(text: str) -> list[str]:
    return [name_key(word) for word in re.findall(r"[\w\u0300-\u036f]+", text)]


def _is_like(typed: str, word: str) -> bool:
    """Whether it is the start of the word, or the same with another ending."""
    if word.startswith(typed):
        return True
    stem = typed[: max(_SHORTEST_STEM, len(typed) - _LONGEST_ENDING)]
    return word.startswith(stem) and len(word) <= len(typed) + _LONGEST_ENDING
