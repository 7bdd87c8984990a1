"""A set of rules in words: summed up in a sentence, and in full."""

from typing import TypedDict

from cardtable.core.options import Rules
from cardtable.core.presets import nearest_preset
from cardtable.core.spec import GameSpec
from cardtable.core.words import Message, listed, msg
from cardtable.setup.links import rules_query


class RulesInForce(TypedDict):
    players: int
    #: What the family calls them, if anything, and the preset that they are, if any.
    rules_name: str | None
    preset: str | None
    #: What differs from the nearest preset, or that preset's own summary if nothing does.
    summary: Message


class Paragraph(TypedDict):
    """See `cardtable.core.rulebook.Rule`."""

    text: Message
    ours: bool
    example: list[tuple[Message, str]]


class RulesSection(TypedDict):
    title: Message
    paragraphs: list[Paragraph]


class RulesPage(TypedDict):
    in_force: RulesInForce
    sections: list[RulesSection]
    #: The query of a link to these rules, if they can be printed as sheets.
    to_print: dict[str, str] | None


def in_force(spec: GameSpec, rules: Rules, players: int, name: str | None = None) -> RulesInForce:
    preset, changes = nearest = nearest_preset(spec.presets, spec.options, rules, players)
    phrases = listed(option.in_words(rules[option.name]) for option in changes)
    like = msg("Like “{preset}”, but with {changes}.", preset=preset.label, changes=phrases)
    return {
        "players": players,
        "rules_name": name or None,
        "preset": nearest.exact_name,
        "summary": like if changes else preset.summary,
    }


def rules_page(spec: GameSpec, rules: Rules, players: int, name: str | None = None) -> RulesPage:
    sections: list[RulesSection] = [
        {
            "title": section.title,
            "paragraphs": [
                {"text": r.text, "ours": r.ours, "example": list(r.example)} for r in section.rules
            ],
        }
        for section in spec.rulebook(rules, players)
        if section.rules
    ]
    to_print = rules_query(spec, rules, players, name or "") if spec.scorer else None
    return {"in_force": in_force(spec, rules, players, name), "sections": sections, "to_print": to_print}
