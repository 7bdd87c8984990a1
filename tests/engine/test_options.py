"""What every game's option and preset declarations promise to a form."""

import io

import pytest

from cardtable.core.english import english
from cardtable.core.options import Choice, Flag, Numbers, complete_rules, rules_as_text, rules_from_text
from cardtable.core.shuffle import Chance
from cardtable.games import GAMES
from cardtable.terminal.cli import main
from tests.engine.playing import random_match, random_value

every_spec = pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)


def values_of(option):
    """All of them, or those at the ends of its range."""
    if isinstance(option, Flag):
        return [False, True]
    if isinstance(option, Choice):
        return [value for value, _ in option.choices]
    if isinstance(option, Numbers):
        return [[option.lowest] * option.fewest, [option.highest] * option.most]
    return [option.default, option.lowest, option.highest]


@every_spec
def test_an_option_refines_an_earlier_one_by_values_that_it_can_have(spec):
    earlier = {}
    for option in spec.options:
        if option.refines:
            parent = earlier[option.refines.option]
            assert [parent.checked(value) for value in option.refines.values]
        earlier[option.name] = option


@every_spec
def test_a_few_questions_come_first_and_always_apply(spec):
    first = [option for option in spec.options if option.key_question]
    assert min(4, len(spec.options)) <= len(first) <= 6
    assert not any(option.refines or option.players for option in first)


@every_spec
def test_presets_have_their_own_labels_and_one_is_the_common_game(spec):
    assert len({preset.label for preset in spec.presets}) == len(spec.presets)
    assert sum(preset.common for preset in spec.presets) == 1
    assert all(set(preset.by_players) <= set(spec.players) for preset in spec.presets)


@every_spec
def test_every_value_has_words_for_a_summary_and_survives_a_link(spec):
    for option in spec.options:
        for value in values_of(option):
            assert english(option.phrase(value)), option.name
            rules = complete_rules(spec.options, {option.name: value})
            linked = rules_from_text(spec.options, rules_as_text(spec.options, rules))
            assert complete_rules(spec.options, linked) == rules


@every_spec
def test_the_rules_page_depends_on_every_option(spec):
    def changes_the_rulebook(option, seed):
        config = random_match(spec.name, seed).config
        other = {**config.rules, option.name: random_value(option, Chance(seed))}
        return spec.rulebook(config.rules, config.players) != spec.rulebook(other, config.players)

    for option in spec.options:
        assert any(changes_the_rulebook(option, seed) for seed in range(300)), option.name


@pytest.mark.parametrize("option", GAMES["hand-and-foot"].options, ids=lambda option: option.name)
def test_the_terminal_takes_and_announces_every_option(option, monkeypatch, capsys):
    playable = {"opening_scores": [100, 200, 300], "team_size": 1}
    value = playable.get(option.name) or [v for v in values_of(option) if v != option.default][-1]
    spelled = rules_as_text([option], {option.name: value})[option.name]
    monkeypatch.setattr("sys.stdin", io.StringIO())
    main(
        [
            "play",
            "hand-and-foot",
            "--players=2",
            "--level=easy",
            "--seed=s",
            f"--rule={option.name}={spelled}",
        ]
    )
    assert f"  {english(option.label)}: " in capsys.readouterr().out
