"""Every lesson, played down every path: its answers pass, and nothing else does."""

import re
from copy import deepcopy

import pytest

from cardtable.core.english import english
from cardtable.core.lesson import LEARNER, PLAYERS, RIVAL, Task
from cardtable.core.match import Match, make_config
from cardtable.games import GAMES
from cardtable.sessions.judge import judge
from tests.engine.test_bridge import call

TAUGHT = [spec for spec in GAMES.values() if spec.lesson]
every_lesson = pytest.mark.parametrize("spec", TAUGHT, ids=lambda spec: spec.name)
every_exercise = pytest.mark.parametrize(
    ("spec", "exercise"),
    [
        pytest.param(spec, exercise, id=f"{spec.name}: {english(exercise.title)}")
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
    """Each move that the learner could make on any path, with its task and the standing on it."""
    standing = judge(exercise, match)
    if standing["state"] == "rival":
        yield from tries(exercise, after(match, RIVAL, standing["move"]))
    elif standing["state"] == "task":
        task = exercise.script[len(match.history)]
        for move in dict.fromkeys([standing["move"], *match.legal_moves(LEARNER)]):
            played = after(match, LEARNER, move)
            yield task, move, judge(exercise, played)
            yield from tries(exercise, played)


def words(move):
    return sorted(move.replace(",", " ").split())


@every_lesson
def test_a_lesson_has_five_to_eight_steps(spec):
    assert 5 <= len(spec.lesson.exercises) <= 8


@every_exercise
def test_the_answers_pass_and_other_legal_moves_are_explained(spec, exercise):
    tried = list(tries(exercise, set_out(spec, exercise)))
    for task in (item for item in exercise.script if isinstance(item, Task)):
        standings = [(move, standing) for asked, move, standing in tried if asked is task]
        passing = {tuple(words(move)) for move, standing in standings if standing["state"] != "slipped"}
        assert passing == {tuple(words(answer)) for answer in task.answers}
        explanations = {standing["text"] for _, standing in standings if standing["state"] == "slipped"}
        assert explanations == {task.slip, *task.slips.values()} - {None}


@every_lesson
def test_the_page_can_play_a_lesson_through_the_bridge(spec):
    def set_out_step(step):
        return call("open_lesson", id="a", sequence=0, game=spec.name, step=step, moves=[])

    for step, exercise in enumerate(spec.lesson.exercises):
        update = set_out_step(step)["ok"]
        while (snapshot := update["snapshot"])["awaits"] != "nothing":
            at = {"id": "a", "sequence": update["sequence"]}
            move = snapshot["extra"]["standing"]["move"]
            update = (
                call("play_bot", **at) if snapshot["awaits"] == "bot" else call("play", **at, move=move)
            )["ok"]
        assert snapshot["extra"]["standing"]["state"] == "passed"
        if exercise.score_line:
            (line,) = (line for line in snapshot["sheets"][0] if line["key"] == exercise.score_line)
            assert line["points"][LEARNER]
    assert set_out_step(step + 1)["error"]["kind"] == "bad"


@every_exercise
def test_every_place_in_a_sentence_is_filled(spec, exercise):
    sentences = [exercise.rule, exercise.praise, *spec.lesson.farewell]
    sentences += [standing["text"] for _, _, standing in tries(exercise, set_out(spec, exercise))]
    sentences += [task.ask for task in exercise.script if isinstance(task, Task)]
    assert [text for text in sentences if text and "{" in english(text, ["You", "Robin"], [[0], [1]])] == []


@pytest.mark.parametrize(
    ("game", "title", "sheet"),
    [
        ("zandari", "The last card", {"most_cards": 2, "most_clubs": 1, "ten_of_diamonds": 1}),
        ("hand-and-foot", "The wild gamble", {"unfinished_wild": -2500}),
        ("hand-and-foot", "Go out", {"clean_books": 500, "dirty_books": 300, "going_out": 100}),
    ],
)
def test_the_score_sheet_bears_out_the_words(game, title, sheet):
    (exercise,) = (each for each in GAMES[game].lesson.exercises if english(each.title) == title)
    match = set_out(GAMES[game], exercise)
    while (standing := judge(exercise, match))["move"]:
        match.play(RIVAL if standing["state"] == "rival" else LEARNER, standing["move"])
    assert match.view(LEARNER)["sheet"][0][LEARNER].items() >= sheet.items()


@every_exercise
def test_a_task_gives_one_instruction_at_a_time_about_cards_of_its_answers(spec, exercise):
    for task in (item for item in exercise.script if isinstance(item, Task)):
        for text in [task.ask, *(cue["say"] for cue in task.cues)]:
            assert not re.search(r"\bthen\b|, (and|or) ", english(text, ["You", "Robin"], [[0], [1]]))
        cued = {card for cue in task.cues for card in cue["chosen"] + cue["staged"]}
        assert cued <= set(words(" ".join(task.answers)))
