"""Leaves the longest variations of tests out of a usual run, so that it stays under 20 minutes."""

from fnmatch import fnmatchcase

#: Each has a shorter relative that always runs. `?` stands for the bracket before a test's parameters.
THOROUGH = [
    "test_a_newcomer_is_led_through_the_lesson_into_a_game?hand-and-foot]",
    "test_a_newcomer_is_led_through_the_lesson_into_a_game?california-speed]",
    "test_a_person_and_three_bots_end_one_round_and_play_the_whole_of_the_next?five-books]",
    "test_a_person_and_bots_finish_a_game_from_its_last_turns?to-10000-4]",
    "test_a_person_and_bots_finish_a_game_from_its_last_turns?one-round-8]",
    "test_a_round_by_keyboard_alone",
    "test_an_ipad_plays_a_whole_game_against_an_expert_without_wasm_gc",
    "test_every_game_plays_and_then_resumes_with_the_server_stopped?firefox]",
    "test_the_one_file_build_plays_and_saves?firefox]",
    "test_the_site_zipped_and_unpacked_plays_from_any_sub_path",
    "test_california_speed?people1-terms1]",
    "test_an_error_page_is_never_kept_and_is_recovered_from?app/*",
    "test_a_meld_or_take_is_listed_exactly_when_one_is_legal?False-1]",
    "test_every_device_comes_to_the_same_people_games_and_standings?[23]]",
    "test_a_steady_player_wins_about_half_once_the_level_has_followed_them?*200]",
]


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the longest variations of tests too")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--thorough"):
        return
    left_out = [item for item in items if any(fnmatchcase(item.name, pattern) for pattern in THOROUGH)]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
