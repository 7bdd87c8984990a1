"""What every game's option and preset declarations promise to a form."""

import pytest

from cardtable.games import GAMES

every_spec = pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)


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
