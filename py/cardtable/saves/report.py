"""What an import tells the player."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import TypedDict

from cardtable.core.words import Message, in_a_row, msg, plural

_MOST_REFUSALS_SHOWN = 10
#: The kinds of gain that are a game, whatever became of it.
_GAMES = ("added", "continued", "copied", "assisted", "known", "unreadable")


class Refusal(TypedDict):
    what: Message
    why: Message | None


class ImportReport(TypedDict):
    lines: list[Message]
    refusals: list[Refusal]
    #: The ids of the file's games that can now be opened.
    games: list[str]
    #: The codes of its tables.
    tables: list[str]


def write_report(
    gains: Mapping[str, Counter[str]],
    unstored: Collection[str],
    is_blocked: bool,
    refused: list[Refusal],
    games: list[str],
    tables: list[str],
) -> ImportReport:
    """`gains` has what the file brought under each key, and `unstored` the keys that storage did not take."""
    kept: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for key, counts in gains.items():
        (lost if key in unstored else kept).update(counts)
    refusals = refused[:_MOST_REFUSALS_SHOWN]
    if more := len(refused) - len(refusals):
        what = plural("{count} more could not be imported.", "{count} more could not be imported.", more)
        refusals.append({"what": what, "why": None})
    if is_blocked:
        why = msg(
            "This browser does not let Card Table store anything, so what is in this file lasts only while"
            " this tab is open. Keep the file."
        )
        return {
            "lines": [],
            "refusals": [{"what": msg("Nothing was kept."), "why": why}, *refusals],
            "games": games,
            "tables": tables,
        }
    if gains.keys() & unstored:
        why = msg("This browser's storage is full. Keep the file, make room, and import it again.")
        refusals.insert(0, {"what": _what_did_not_fit(lost), "why": why})
    lines = _counted(_what_was_kept(kept))
    if not lines and not refusals:
        lines = [msg("There is nothing new in this file.")]
    return {"lines": lines, "refusals": refusals, "games": games, "tables": tables}


def _what_was_kept(n: Counter[str]) -> list[Message]:
    return [
        plural("{count} game added.", "{count} games added.", n["added"]),
        plural("{count} game brought up to date.", "{count} games brought up to date.", n["continued"]),
        plural(
            "{count} game went another way here, so both copies are kept.",
            "{count} games went another way here, so both copies are kept.",
            n["copied"],
        ),
        plural("{count} game now counts as assisted.", "{count} games now count as assisted.", n["assisted"]),
        plural("{count} game already here.", "{count} games already here.", n["known"]),
        plural(
            "{count} game kept that this version cannot open.",
            "{count} games kept that this version cannot open.",
            n["unreadable"],
        ),
        plural(
            "{count} result added to your statistics.",
            "{count} results added to your statistics.",
            n["results"],
        ),
        plural(
            "{count} result now counts as assisted.",
            "{count} results now count as assisted.",
            n["assisted_results"],
        ),
        plural(
            "{count} table added or brought up to date.",
            "{count} tables added or brought up to date.",
            n["tables"],
        ),
        plural(
            "{count} score pad added or brought up to date.",
            "{count} score pads added or brought up to date.",
            n["pads"],
        ),
        plural(
            "{count} score pad went another way here, so both copies are kept.",
            "{count} score pads went another way here, so both copies are kept.",
            n["copied_pads"],
        ),
        plural("{count} house-rule set added.", "{count} house-rule sets added.", n["house_rules"]),
        plural("{count} personal best added.", "{count} personal bests added.", n["bests"]),
        plural("{count} last set-up restored.", "{count} last set-ups restored.", n["setups"]),
        plural("{count} setting restored.", "{count} settings restored.", n["settings"]),
    ]


def _what_did_not_fit(n: Counter[str]) -> Message:
    games, results = sum(n[kind] for kind in _GAMES), n["results"] + n["assisted_results"]
    pads = n["pads"] + n["copied_pads"]
    sentences = [
        plural("{count} game did not fit.", "{count} games did not fit.", games),
        plural("{count} score pad did not fit.", "{count} score pads did not fit.", pads),
        plural("{count} result did not fit.", "{count} results did not fit.", results),
        plural(
            "{count} house-rule set did not fit.", "{count} house-rule sets did not fit.", n["house_rules"]
        ),
        plural("{count} personal best did not fit.", "{count} personal bests did not fit.", n["bests"]),
        plural("{count} last set-up did not fit.", "{count} last set-ups did not fit.", n["setups"]),
        plural("{count} setting did not fit.", "{count} settings did not fit.", n["settings"]),
    ]
    return in_a_row(_counted(sentences) or [msg("Some of this file did not fit.")])


def _counted(sentences: list[Message]) -> list[Message]:
    return [sentence for sentence in sentences if sentence["places"]["count"]]
