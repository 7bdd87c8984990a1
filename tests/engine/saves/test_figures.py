"""The statistics that follow from results."""

import cardtable
from cardtable.core.controls import BLANK
from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.games.opening import read_record
from cardtable.saves.figures import game_statistics
from cardtable.saves.opening import open_session
from cardtable.saves.statistics_page import statistics_page
from tests.engine.playing import make_save

NEARLY_WON = {
    "hands": [["TC", "5H", "9S"], ["KS", "KD", "QD"]],
    "table": ["TD", "5S", "9H"],
    "scores": [10, 0],
}


def result(day, outcome, level="normal", **fields):
    score, against = (11, 4) if outcome != "lost" else (6, 12)
    basics = {"id": f"day{day}", "game": "zandari", "finished": f"2026-03-{day:02}T12:00:00Z", "level": level}
    marks = {"outcome": outcome, "score": score, "against": against, "seconds": 600, "assisted": False}
    return {**basics, **marks, **fields}


def counted(*results):
    return game_statistics(GAMES["zandari"], results)


def test_a_tie_keeps_a_streak_going_and_only_a_win_can_be_the_quickest():
    outcomes = [("won", 95), ("shared", 600), ("lost", 5), ("won", None)]
    overall = counted(*(result(1, each, seconds=seconds) for each, seconds in outcomes))["unaided"]["overall"]
    assert [overall[key] for key in ("share_won", "streak", "best_streak", "quickest_ms")] == [
        0.75,
        1,
        2,
        95_000,
    ]


def test_opponents_come_weakest_first_under_the_labels_of_the_set_up_form():
    levels = ["people", "expert", "mixed", "easy", "grandmaster"]
    rows = counted(*(result(1, "won", level) for level in levels))["unaided"]["by_opponent"]
    assert [english(row["opponent"]) for row in rows] == [
        "Easy bot",
        "Expert bot",
        "People",
        "Mixed levels",
        "grandmaster",
    ]


def test_assisted_games_are_shown_first_only_if_there_are_no_others():
    unaided, assisted = result(1, "won"), result(2, "won", assisted=True)
    assert [counted(*results)["usual"] for results in ([], [assisted], [assisted, unaided])] == [
        "unaided",
        "assisted",
        "unaided",
    ]


def test_a_game_between_people_is_nobodys_win():
    game = cardtable.new_game("zandari", 2, "test", None, NEARLY_WON)
    for turn, move in enumerate(["TC takes TD", "KS", "5H takes 5S", "QD", "9S takes 9H", "KD takes KS"]):
        game.play(turn % 2, move)
    ended = open_session(read_record(make_save(game.record(), (0, 1)))).result()
    assert (ended["level"], ended["outcome"]) == ("people", "played")
    figures = counted(ended)["unaided"]
    assert (figures["overall"]["played"], figures["overall"]["share_won"], figures["recent"]) == (1, None, [])
    assert [(row["name"], row["won"]) for row in figures["by_person"]] == [("Player 1", 1), ("Player 2", 0)]


def test_the_page_has_only_the_columns_and_tables_that_a_game_can_fill():
    def shown(game, outcome):
        results = [result(1, outcome, "easy", game=game, quickest_round_ms=65_000)]
        count = statistics_page(GAMES[game], results)["counts"]["unaided"]
        (table,) = count["tables"]
        return english(count["headlines"][1][1]), [english(cell) for cell in table["rows"][0]]

    assert shown("zandari", "won") == ("100%", ["Easy bot", "1", "1", "1", "11", "1:05"])
    assert shown("california-speed", "played") == (BLANK, ["Bot, level 8", "1", BLANK, BLANK, BLANK])
