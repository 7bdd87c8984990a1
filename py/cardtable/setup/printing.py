"""A set of rules on paper: one page for the table, and a blank score sheet."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import TypedDict

from cardtable.core.options import MOST_BY_ROUND, Rules, with_slashes
from cardtable.core.rulebook import Handout, PrintedTable, Section
from cardtable.core.spec import GameSpec
from cardtable.core.tally import Scorer, TallyLine
from cardtable.core.words import Message, msg
from cardtable.setup.kept import tidy_rules_name
from cardtable.setup.links import read_deal, rules_query
from cardtable.setup.summary import RulesInForce, in_force

#: What a page has room for, in cells that can be written in.
_COLUMNS = 10
_ROWS = 40
#: The most values by round that a line's label lists.
_MOST_WORTHS = 4


class PrintedSection(TypedDict):
    title: Message
    paragraphs: list[Message]


class Sheets(TypedDict):
    in_force: RulesInForce
    #: The query of a link to these rules.
    link: dict[str, str]
    #: The page of rules, from the top.
    rounds: list[PrintedTable]
    sections: list[PrintedSection]
    points: list[PrintedTable]
    #: The score sheet.
    scores: list[PrintedTable]
    score_notes: list[Message]


def sheets_of(spec: GameSpec, query: Mapping[str, str]) -> Sheets:
    """For the query of a house-rules link, in a game with a scorer. Raises BadRecord."""
    assert spec.scorer
    deal = read_deal(spec, {key: text for key, text in query.items() if key != "name"})
    rules, players, name = deal["rules"], deal["players"], tidy_rules_name(query.get("name", ""))
    handout: Handout = spec.part("handout", "handout")(rules, players)
    return {
        "in_force": in_force(spec, rules, players, name),
        "link": rules_query(spec, rules, players, name),
        "rounds": list(handout.rounds),
        "sections": [each for each in map(_printed, spec.rulebook(rules, players)) if each["paragraphs"]],
        "points": list(handout.points),
        "scores": [*_score_tables(spec, spec.scorer, handout, rules, players)],
        "score_notes": list(handout.score_notes),
    }


def _printed(section: Section) -> PrintedSection:
    said = (rule.text if rule.on_paper is True else rule.on_paper for rule in section.rules)
    return {"title": section.title, "paragraphs": [text for text in said if text]}


def _score_tables(
    spec: GameSpec, scorer: Scorer, handout: Handout, rules: Rules, players: int
) -> Iterator[PrintedTable]:
    """If the game may outlast the page, its rounds have no numbers, so that a second copy carries on."""
    sides, count = spec.side_count(players, rules), handout.round_count
    each_round = [scorer.lines(rules, number + 1) for number in range(count or MOST_BY_ROUND)]
    labels = [
        msg("Names"),
        *(_label(line) for line in zip(*each_round, strict=True) if any(each.is_scored for each in line)),
        msg("This hand") if spec.round_word == "hand" else msg("This round"),
        msg("Total so far"),
    ]
    across, down = max(1, _COLUMNS // sides), _ROWS // (len(labels) + 1)
    if count and count <= across * down:
        headings = [_heading(number + 1, handout) for number in range(count)]
        across = ceil(count / ceil(count / across))
    else:
        headings = [msg("Hand ____") if spec.round_word == "hand" else msg("Round ____")] * across * down
    for first in range(0, len(headings), across):
        head = headings[first : first + across]
        yield PrintedTable(
            head=[msg("Score"), *head], rows=[[label, *[None] * sides * len(head)] for label in labels]
        )


def _heading(number: int, handout: Handout) -> Message:
    if not handout.round_notes:
        return msg("Round {number}", number=number)
    return msg("Round {number} ({note})", number=number, note=handout.round_notes[number - 1])


def _label(each_round: tuple[TallyLine, ...]) -> Message:
    line, worths = each_round[0], [each.worth or 0 for each in each_round]
    while len(worths) > 1 and worths[-1] == worths[-2]:
        worths.pop()
    if line.kind == "points":
        return msg("{line} (subtract)", line=line.label) if worths[0] < 0 else line.label
    if not any(worths):
        return line.label
    if len(worths) > _MOST_WORTHS:
        return msg("{line} (by round)", line=line.label)
    if line.kind == "flag":
        return msg("{line} ({points})", line=line.label, points=with_slashes(worths))
    return msg("{line} ({points} each)", line=line.label, points=with_slashes(worths))
