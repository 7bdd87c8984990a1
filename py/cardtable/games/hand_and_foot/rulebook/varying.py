"""Paragraphs about rules that may differ from round to round."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Literal

from cardtable.core.rulebook import Rule
from cardtable.core.words import Message, msg
from cardtable.games.hand_and_foot.house_rules import HouseRules


def by_round(rounds: Sequence[HouseRules], say: Callable[[HouseRules], Message]) -> list[Message]:
    """One sentence if it holds in every round, or else one for each run of rounds."""
    runs = [
        (text, [number for number, _ in run])
        for text, run in groupby(enumerate(map(say, rounds), 1), lambda each: each[1])
    ]
    if len(runs) == 1:
        return [runs[0][0]]
    said = []
    for text, (first, *more) in runs:
        last = more[-1] if more else first
        if last == len(rounds) and (rounds[0].target or first < len(rounds[0].openings)):
            said.append(msg("From round {first}: {rule}", first=first, rule=text))
        elif more:
            said.append(msg("Rounds {first} to {last}: {rule}", first=first, last=last, rule=text))
        else:
            said.append(msg("Round {number}: {rule}", number=first, rule=text))
    return said


def in_table(said: Sequence[Message], instead: Message | Literal[False] = False) -> Iterator[Rule]:
    """Paragraphs whose numbers the printed page has in a table, with any sentence that points there."""
    for index, text in enumerate(said):
        yield Rule(text, on_paper=False if index else instead)
