"""`cardtable play` and `cardtable replay`, driven as a person would."""

import io
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import cardtable
from cardtable.games import GAMES
from cardtable.terminal.cli import main
from tests.engine.playing import bot_game

RAW_TEN_OR_TOKEN = re.compile(r"\bT[CDHS♣♦♥♠:]|[{}]")
POSITION = {"hands": [["TH", "8S", "KD"], ["QS", "4C", "9D"]], "table": ["TD", "8C", "5D", "3S"]}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder, with lines typed. Gives the exit code and all output."""
    monkeypatch.chdir(tmp_path)

    def run(command, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        code = main(command.split())
        return code, "".join(capsys.readouterr())

    return run


def saved(name="game.json"):
    return json.loads(Path(name).read_text())


def save_position(**more):
    record = cardtable.new_game("zandari", seed="s", position=POSITION).record()
    Path("game.json").write_text(json.dumps({**record, **more}))


def test_a_whole_game_is_played_saved_and_replayed(run):
    code, out = run("play zandari --players 4 --seed picnic --preset one-hand --save game.json", *["1"] * 99)
    final = cardtable.load(saved()).view(0)
    result = ["You and Wren won.", "Robin and Finch won."][final["winners"][0]]
    assert code == 0
    assert result in out
    assert not RAW_TEN_OR_TOKEN.search(out)

    code, out = run("replay game.json")
    assert code == 0
    assert result in out
    assert re.findall(r"^ *(\d+)\. ", out, re.M) == [str(n + 1) for n in range(len(saved()["moves"]))]
    assert re.findall(r"Score +(\d+) +(\d+)", out)[-1] == tuple(map(str, final["scores"]))


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.has["turns"]])
def test_every_turn_based_game_can_be_played(run, game):
    code, out = run(f"play {game} --seed t --save game.json", *["hint", "moves", "1"] * 8, "undo", "quit")
    assert code == 0
    assert ("Hint: " in out) == ("taken back" in out) == GAMES[game].has["coach"]
    assert sum(seat == 0 for seat, _ in saved()["moves"]) >= 6 or not cardtable.load(saved()).to_move
    assert not RAW_TEN_OR_TOKEN.search(out)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_replayed(run, game):
    record = bot_game(game, "easy", seed="replay").record()
    Path("game.json").write_text(json.dumps(record))
    code, out = run("replay game.json")
    assert code == 0
    assert f"{len(record['moves'])}. " in out
    assert " won." in out
    assert not RAW_TEN_OR_TOKEN.search(out)


def test_a_resumed_game_goes_on_as_if_never_left(run):
    setup = "play zandari --seed picnic --level easy --seat 1 --rule target=5"
    run(f"{setup} --save whole.json", *["1"] * 9)
    _, out = run(f"{setup} --save game.json", *["1"] * 4)
    assert "cardtable play zandari --resume game.json" in out
    run("play zandari --resume game.json", *["1"] * 5)
    assert saved()["moves"] == saved("whole.json")["moves"]
    assert len(saved()["moves"]) == 19
    assert sorted(os.listdir()) == ["game.json", "whole.json"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [("10h takes 10♦", "TH takes TD"), ("10H", "TH takes TD"), ("2", "8S takes 5D 3S"), (" kd ", "KD")],
)
def test_a_move_is_typed_in_full_by_number_or_by_its_card(run, typed, move):
    save_position()
    run("play zandari --resume game.json", typed)
    assert saved()["moves"][0] == [0, move]


def test_refusals_say_why_and_ask_again(run):
    save_position()
    _, out = run("play zandari --resume game.json", "8s", "99", "AS", "undo", "\x1b[2J", "save", "KD")
    for message in ("must take", "No move has that number", "do not hold the A♠", "not made a move yet"):
        assert message in out
    assert "\x1b" not in out
    assert saved()["moves"][0] == [0, "KD"]


def test_the_bots_cards_are_not_shown(run):
    save_position()
    _, out = run("play zandari --resume game.json", "look", "moves")
    assert "Your hand: 8♠ 10♥ K♦" in out
    assert "Q♠" not in out


@pytest.mark.parametrize("typed", [["hint"], ["KD", "undo"]])
def test_help_from_the_coach_marks_the_game_as_assisted(run, typed):
    save_position()
    run("play zandari --resume game.json", *typed)
    assert (saved()["meta"]["assisted"], saved()["moves"]) == (True, [])


def test_people_who_share_a_save_take_turns_at_the_keyboard(run):
    save_position(meta={"seats": [{"name": "Young"}, {"name": "Mira"}]})
    _, out = run("play zandari --resume game.json", "", "KD")
    assert "It is Young's turn" in out
    assert "It is Mira's turn" in out
    assert "Q♠" not in out


@pytest.mark.parametrize("rival", [{"name": "Mira"}, {"name": "Mira", "level": "easy"}])
def test_help_offers_hints_only_where_there_are_any(run, rival):
    save_position(meta={"seats": [{"name": "Young"}, rival]})
    _, out = run("play zandari --resume game.json", "", "help")
    assert "look, save FILE" in out
    assert ("hint, undo" in out) == ("level" in rival)


def test_ctrl_c_leaves_the_game_saved(run, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    code, out = run("play zandari --seat 1 --save game.json")
    assert (code, len(saved()["moves"])) == (130, 1)
    assert "The game is saved" in out


def test_saving_never_overwrites_another_file_and_a_failure_loses_nothing(run):
    Path("taken.json").write_text("mine")
    _, out = run("play zandari", "1", "save taken.json", "save no/folder.json", "save game.json")
    assert "already exists" in out
    assert "cannot be written" in out
    assert Path("taken.json").read_text() == "mine"
    assert len(saved()["moves"]) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_replay_reads_files_as_editors_save_them(run, encoding):
    save_position(moves=[[0, "th takes td"]], meta={"seats": [{"name": "Žana"}, {}]})
    text = json.dumps(saved(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    Path("game.json").write_bytes(text.encode(encoding))
    code, out = run("replay game.json")
    assert code == 0
    assert "1. Žana took 10♦ with 10♥." in out
    assert "not finished.\nScore: Žana 0, Player 2 0." in out


@pytest.mark.parametrize("command", ["replay game.json", "play zandari --resume game.json"])
@pytest.mark.parametrize(
    "seats", [[{"name": "\x1b[2J\x07\x9b\u202e\ud800\r{p1}"}, {"name": 7}], "x", [3, None], [{}]]
)
def test_whatever_a_file_holds_is_only_text(run, command, seats):
    record = bot_game("zandari", "easy", seed="\x1b]0;title\x07", rules={"target": 1}).record()
    Path("game.json").write_text(json.dumps({**record, "meta": {"seats": seats}}))
    code, out = run(command)
    assert code == 0
    assert " won." in out
    assert out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("replay missing.json", "missing.json: cannot be read"),
        ("replay .", "cannot be read"),
        ("replay notes.txt", "is not valid JSON"),
        ("play california-speed", "Play it in the browser"),
        ("play zandari --level genius --save new.json", "must be easy, normal or expert"),
        ("play zandari --players 5", "players: must be 2, 3, 4 or 6, not 5"),
        ("play hand-and-foot --rule target=500", "must be 0, or a whole number from 1000"),
        ("play hand-and-foot --preset canasta", "five-books, to-10000 or hand-knee-and-foot"),
        ("play zandari --seat 2", "seat: must be a whole number from 0 to 1"),
        ("play zandari --rule jokers=true", "there is no rule called 'jokers'"),
        ("play zandari --save notes.txt", "already exists"),
        ("play zandari --save no/folder.json", "cannot be written"),
        ("play zandari --resume game.json --players 3", "cannot be changed"),
        ("play hand-and-foot --resume game.json", "holds a game of zandari"),
    ],
)
def test_bad_input_gets_one_clear_line_and_changes_no_file(run, command, message):
    save_position(meta={"seats": [{}, {"bot": "yes"}]})
    Path("notes.txt").write_text("milk, eggs")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    code, out = run(command)
    assert (code, out.count("\n")) == (2, 1)
    assert message in out
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_damaged_record_is_replayed_up_to_the_bad_move(run):
    save_position(moves=[[0, "KD"], [1, "AS"]])
    code, out = run("replay game.json")
    assert code == 2
    assert "1. You laid K♦." in out
    assert "move 2, 'AS', cannot be played" in out


@pytest.mark.parametrize(
    ("typed", "name"),
    [("~/x.json", "home/x.json"), ('"my game.json"', "my game.json"), (r"my\ game.json", "my game.json")],
)
def test_a_typed_file_name_means_what_it_would_in_a_shell(run, monkeypatch, typed, name):
    Path("home").mkdir()
    monkeypatch.setenv("HOME", os.path.abspath("home"))
    run("play zandari", f"save {typed}")
    assert saved(name)["game"] == "zandari"


@pytest.mark.parametrize(
    ("redirection", "code", "error"),
    [
        ("<&-", 0, ""),
        ("</dev/null 2>&-", 0, ""),
        (">&-", 1, "Bad file descriptor"),
        ("</dev/null >/dev/full", 1, "No space left"),
    ],
)
def test_closed_streams_end_the_game_without_a_traceback(redirection, code, error):
    env = {**os.environ, "PYTHONPATH": str(Path(cardtable.__file__).parents[1])}
    command = f"{shlex.quote(sys.executable)} -m cardtable play zandari {redirection}"
    done = subprocess.run(command, shell=True, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (code, code)
    assert error in done.stderr


def test_the_module_runs_in_a_terminal_without_suit_symbols():
    env = {**os.environ, "PYTHONPATH": str(Path(cardtable.__file__).parents[1]), "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "cardtable", "play", "zandari", "--seed", "picnic"]
    done = subprocess.run(command, input=b"\xff\n", env=env, capture_output=True, check=True)
    assert re.search(rb"Your hand:( (10|[2-9AJQK])[CDHS]){4}\n", done.stdout)
    assert done.stderr == b""
