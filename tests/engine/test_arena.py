"""The arena's pairing, arithmetic and command."""

import re
from pathlib import Path

import pytest

from cardtable.arena.contest import Contest, GameOutcome, Named, Tally, outcomes
from cardtable.terminal.cli import main

YARDSTICK = f"{Path(__file__).parents[2] / 'tools' / 'yardsticks.py'}:zandari"


def results(a, b, games, players=2, jobs=1, seed="test", **rules):
    contest = Contest(
        "zandari", players, {"target": 1, **rules}, (Named("zandari", a), Named("zandari", b)), seed
    )
    return [(outcome.win, outcome.lead) for outcome in outcomes(contest, games, jobs)]


@pytest.mark.parametrize(("players", "partners"), [(2, True), (3, True), (4, True), (4, False)])
def test_a_bot_against_itself_wins_one_game_of_each_pair(players, partners):
    played = results(YARDSTICK, YARDSTICK, 8, players, partners=partners)
    for (win, lead), (swapped_win, swapped_lead) in zip(played[::2], played[1::2], strict=True):
        assert win + swapped_win == 1
        assert lead == -swapped_lead
    assert len(set(played)) > 2


def test_results_depend_on_the_seed_and_not_on_the_cores():
    played = results("easy", "normal", 12)
    assert results("easy", "normal", 12, jobs=2) == played
    assert results("easy", "normal", 12, seed="other") != played


def test_a_shared_win_is_split(monkeypatch):
    def finish_level(session):
        session.match.winners = [0, 1, 2]

    monkeypatch.setattr("cardtable.sessions.session.Session.play_out", finish_level)
    assert [win for win, _ in results("easy", "easy", 2, players=3)] == pytest.approx([2 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.404, 0.596)), (10, 10, (0.722, 1)), (0, 20, (0, 0.161))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    tally = Tally()
    for game in range(games):
        tally.add(GameOutcome(game < wins, 0, ([], [])))
    assert tally.interval == pytest.approx(interval, abs=0.001)


def test_the_command_reports_progress_the_rate_and_the_times(capsys):
    assert main(["arena", "zandari", "normal", YARDSTICK, "--games", "20", "--preset", "One hand"]) == 0
    out, progress = capsys.readouterr()
    wins = sum(win for win, _ in results("normal", YARDSTICK, 20, seed="arena"))
    assert f"normal won {wins / 20:.1%} against {YARDSTICK} (95% interval " in out
    assert len(re.findall(r"Time per move for .*median [\d.]+ ms", out)) == 2
    assert "10 of 20 games" in progress


def test_a_race_is_played_on_a_simulated_clock(capsys):
    assert main(["arena", "california-speed", "40", "1", "--games", "4", "--jobs", "1"]) == 0
    assert "40 won 100.0% against 1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess easy easy", "game: must be zandari"),
        ("zandari easy brilliant", "must be easy, normal or expert"),
        ("zandari easy easy --games 7", "must be even"),
        ("zandari easy easy --games 0", "games: must be a whole number from 2"),
        ("zandari easy easy --jobs 0", "jobs: must be a whole number from 1"),
        ("zandari easy easy --players 9", "players: must be 2, 3, 4 or 6"),
        ("zandari easy easy --preset fast", "must be classic, one-hand,"),
        ("zandari easy easy --rule target", "NAME=VALUE"),
        ("zandari easy easy --rule target=0", "rules.target"),
        ("zandari easy missing.py:play", "there is no file 'missing.py'"),
        ("zandari easy mine.py", "file.py:function"),
        ("zandari easy mine.py:absent", "has no function 'absent'"),
        ("zandari easy broken.py:play", "could not be loaded: SyntaxError"),
        ("zandari easy mine.py:cheat", "seed 'arena-0': seat 1 chose 'pass'"),
        ("zandari easy mine.py:crash --jobs 2", "seat 1 raised KeyError('stock')"),
        ("california-speed 1 mine.py:cheat", "a race needs a plan"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text("def cheat(view): return 'pass'\ndef crash(view): return view['stock']\n")
    Path("broken.py").write_text("def play(")
    assert main(["arena", "--jobs", "1", *arguments.split()]) == 2
    out, error = capsys.readouterr()
    assert message in error
    assert (out, error.count("\n")) == ("", 1)
