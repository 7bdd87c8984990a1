"""Hand and Foot's rules as players read them."""

from collections.abc import Iterator
from dataclasses import replace

from cardtable.core.options import Rules
from cardtable.core.rulebook import Section
from cardtable.core.words import msg
from cardtable.games.hand_and_foot.house_rules import HouseRules
from cardtable.games.hand_and_foot.rulebook import discards, ending, melding, playing, points


def rulebook(given: Rules, players: int) -> Iterator[Section]:
    rounds = HouseRules.of_each_round(given)
    rules = rounds[0]
    yield Section(msg("The idea"), [*playing.idea(rules, players)])
    yield Section(msg("The deal"), [*playing.decks(rules, players), *playing.deal(rules)])
    yield Section(msg("Your turn"), [*playing.turn(rounds)])
    yield Section(
        msg("Melds and books"), [*melding.melds(rules), *melding.books(rules), *melding.opening(rules)]
    )
    yield Section(msg("Discards and threes"), [*discards.taking(rounds), *discards.threes(rules)])
    yield Section(msg("Going out"), [*ending.going_out(rounds, players), ending.empty_stock(rules)])
    bonuses = (*points.bonuses(rules), *points.going_out_bonus(rounds))
    off_paper = [replace(rule, on_paper=False) for rule in bonuses]
    yield Section(msg("Scoring"), [*points.card_scores(rules), *off_paper, *points.winning(rules)])
