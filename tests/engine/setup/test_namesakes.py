"""Two players of one name."""

import io
import json

import pytest

from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.saves.opening import open_save
from cardtable.sessions.seats import read_seats
from cardtable.setup.setups import check_setup, solo_setup
from cardtable.terminal.cli import main
from tests.engine.playing import zandari_save

ZANDARI = GAMES["zandari"]


@pytest.mark.parametrize(
    ("seats", "namesake"),
    [
        ([("Ann", None), (" ann", None)], "Ann"),
        ([("Mary  Ann", None), ("maryann", None)], "Mary Ann"),
        ([("Robin", None), ("", "easy")], "Robin"),
        ([("", None), ("", None)], None),
        ([("Robin", None), ("Robin", "invited"), ("Robin", "easy")], None),
        ([("Wren", None), ("", "invited"), ("Ann", "easy")], "Wren"),
    ],
)
def test_the_form_asks_for_them_to_be_told_apart(seats, namesake):
    setup = {**solo_setup(ZANDARI), "seats": [{"name": name, "level": level} for name, level in seats]}
    warnings = check_setup(ZANDARI, setup)["warnings"]
    assert [f"“{namesake}”" in english(warning) for warning in warnings] == [True] * bool(namesake)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["Sam", " SAM", "S am"], ["Sam", "SAM 2", "S am 3"]),
        (["Sam", "Sam", "Sam 2"], ["Sam", "Sam 3", "Sam 2"]),
        (["Zo\u00eb", "Zoe\u0308"], ["Zo\u00eb", "Zoe\u0308 2"]),
        (["Great-grandmother A", "Great-grandmother B"], ["Great-grandmothe", "Great-grandmot 2"]),
    ],
)
def test_if_they_are_not_then_the_later_gets_a_number_for_good(given, expected):
    seats = read_seats([{"name": name} for name in given], ZANDARI, len(given))
    assert [seat["name"] for seat in seats] == expected
    assert read_seats(seats, ZANDARI, len(given)) == seats


def test_the_result_and_the_terminal_have_both(tmp_path, monkeypatch, capsys):
    save = zandari_save(None, rules={"target": 1})
    save["meta"]["seats"] = [{"name": "Sam"}, {"name": "Sam"}]
    people = open_save(save).result()["people"]
    assert (list(people), sorted(people.values())) == (["Sam", "Sam 2"], [False, True])

    file = tmp_path / "game.json"
    file.write_text(json.dumps({**save, "moves": []}))
    monkeypatch.setattr("sys.stdin", io.StringIO())
    for command in (["replay", str(file)], ["play", "zandari", "--resume", str(file)]):
        main(command)
        assert "Sam against Sam 2" in capsys.readouterr().out
