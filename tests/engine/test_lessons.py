"""Every lesson, played down every path: its answers pass, and nothing else does."""

import json
from copy import deepcopy

import pytest

import cardtable
from cardtable import bridge, prose
from cardtable.games import GAMES
from cardtable.lesson import LEARNER, PLAYERS, Task, judge
from cardtable.match import Match, make_config

TAUGHT = [spec for spec in GAMES.values() if spec.lesson]
every_lesson = pytest.mark.parametrize("spec", TAUGHT, ids=lambda spec: spec.name)
every_exercise = pytest.mark.parametrize(
    ("spec", "exercise"),
    [
        pytest.param(spec, exercise, id=f"{spec.name}: {exercise.title}")
        for spec in TAUGHT
        for exercise in spec.lesson.exercises
    ],
)


def set_out(spec, exercise):
    return Match(spec, make_config(spec, PLAYERS, "lesson", None), exercise.position)


def after(match, seat, move):
    played = deepcopy(match)
    played.play(seat, move)
    return played


def tries(exercise, match):
    """Each move that the learner could make on any path, with its task and the verdict on it."""
    verdict = judge(exercise, match)
    if verdict.state == "rival":
        yield from tries(exercise, after(match, verdict.seat, verdict.move))
    elif verdict.state == "task":
        task = exercise.script[len(match.history)]
        for move in dict.fromkeys([verdict.move, *match.legal_moves(LEARNER)]):
            played = after(match, LEARNER, move)
            yield task, move, judge(exercise, played)
            yield from tries(exercise, played)


def words(move):
    return sorted(move.replace(",", " ").split())


def ask(op, **arguments):
    return json.loads(bridge.handle(json.dumps({"op": op, **arguments})))


def test_every_game_has_a_lesson_of_five_to_eight_steps():
    assert all(5 <= len(spec.lesson.exercises) <= 8 for spec in GAMES.values())


@every_exercise
def test_the_answers_pass_and_other_legal_moves_are_explained(spec, exercise):
    tried = list(tries(exercise, set_out(spec, exercise)))
    for task in (item for item in exercise.script if isinstance(item, Task)):
        verdicts = [(move, verdict) for asked, move, verdict in tried if asked is task]
        passing = {tuple(words(move)) for move, verdict in verdicts if verdict.state != "slipped"}
        assert passing == {tuple(words(answer)) for answer in task.answers}
        explanations = {verdict.text for _, verdict in verdicts if verdict.state == "slipped"}
        assert explanations == {task.slip, *task.slips.values()} - {""}


@every_lesson
def test_the_page_can_play_a_lesson_through_the_bridge(spec):
    lesson = ask("lesson", game=spec.name)["ok"]
    viewer = {"seat": LEARNER}
    for number, step in enumerate(lesson["steps"]):
        record = cardtable.new_game(spec.name, lesson["players"], position=step["position"]).record()
        update = ask("open", id="lesson", version=1, record=record, viewer=viewer)["ok"]
        while (verdict := ask("judge", id="lesson", version=update["version"], step=number)["ok"])["move"]:
            move = {"seat": verdict["seat"], "move": verdict["move"]}
            update = ask("play", id="lesson", version=update["version"], viewer=viewer, **move)["ok"]
        assert verdict["state"] == "passed"
        if step["score_line"]:
            (line,) = (line for line in update["snapshot"]["sheets"][0] if line["key"] == step["score_line"])
            assert line["points"][LEARNER]
    assert ask("judge", id="lesson", version=update["version"], step=number + 1)["error"]["kind"] == "bad"


@every_exercise
def test_every_token_is_one_that_the_page_fills_in(spec, exercise):
    sentences = [exercise.rule, exercise.praise, *spec.lesson.farewell]
    sentences += [verdict.text for _, _, verdict in tries(exercise, set_out(spec, exercise))]
    sentences += [task.ask for task in exercise.script if isinstance(task, Task)]
    assert [text for text in sentences if "{" in prose.plain(text, ["You", "Robin"], [[0], [1]])] == []


@pytest.mark.parametrize(
    ("game", "title", "sheet"),
    [
        ("zandari", "The last card", {"most_cards": 2, "most_clubs": 1, "ten_of_diamonds": 1}),
        ("hand-and-foot", "The wild gamble", {"unfinished_wild": -2500}),
        ("hand-and-foot", "Go out", {"clean_books": 500, "dirty_books": 300, "going_out": 100}),
    ],
)
def test_the_score_sheet_bears_out_the_words(game, title, sheet):
    (exercise,) = (each for each in GAMES[game].lesson.exercises if each.title == title)
    match = set_out(GAMES[game], exercise)
    while (verdict := judge(exercise, match)).move:
        match.play(verdict.seat, verdict.move)
    assert match.view(LEARNER)["sheet"][0][LEARNER].items() >= sheet.items()
