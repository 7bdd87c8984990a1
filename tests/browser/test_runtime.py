"""The engine behaves on the trimmed, compiled Python in the browser exactly as it does in CPython."""

import inspect
import json

import pytest

import cardtable
from cardtable import bridge
from cardtable.bridge.desk import Desk
from cardtable.games import GAMES
from tools.probes import call, run_python, wait_for_engine

SEATED = {"seat": 0}


@pytest.fixture
def lobby(site, page):
    page.goto(site.url)
    wait_for_engine(page)
    return page


class BothEngines:
    """Sends each request to Pyodide and to CPython, and insists on the same reply."""

    def __init__(self, page):
        self.page = page
        self.ops = set()

    def __call__(self, op, **arguments):
        self.ops.add(op)
        request = json.dumps({"op": op, **arguments})
        there = self.page.evaluate(
            """(request) => {
                const { op, ...args } = JSON.parse(request);
                return cardtableEngine.call(op, args).then(
                    (ok) => ({ ok }),
                    ({ kind, code, message }) => ({ error: { kind, code, message } }),
                ).then(JSON.stringify);
            }""",
            request,
        )
        here = json.loads(bridge.handle(request))
        assert here.get("error", {}).get("kind") != "bug", here["error"]["message"]
        assert json.loads(there) == here
        return here.get("ok", here)


def record_of_whole_game(name):
    game = cardtable.new_game(name, players=GAMES[name].default_players, seed="both ♥")
    bot = cardtable.bot(name, "normal", seed="b")
    while game.to_move:
        seat = game.to_move[0]
        game.play(seat, bot.choose(game.view(seat)))
    return game.record()


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_gives_the_same_result(lobby, name):
    ending = BothEngines(lobby)("verify", record=record_of_whole_game(name))
    assert ending["snapshot"]["view"]["winners"]


@pytest.mark.parametrize("name", GAMES)
def test_every_bot_and_operation_gives_the_same_answers(lobby, name):
    both = BothEngines(lobby)
    players = GAMES[name].default_players
    both("check_setup", game=name, players=players, rules={})
    both("read_link", game=name, query={"players": str(players), "seed": "é"})
    update = both(
        "open", id="g", version=1, record=cardtable.new_game(name, seed="both").record(), viewer=SEATED
    )
    for level in ["easy", "normal", "expert"] * 3:
        seat = update["snapshot"]["view"]["to_move"][0]
        at = {"id": "g", "version": update["version"], "seat": seat}
        both("describe", **at)
        both("hint", **at)
        move = both("choose", **at, level=level, seed="b")
        update = both("play", **at, move=move, viewer=SEATED)

    both("verify", record=update["record"])
    both("open", id="replay", version=1, record=update["record"], viewer={"all": True})
    both("seek", id="replay", version=1, move_count=3, viewer={"all": True})
    both("review", id="replay", version=1, move_count=4)
    both("look", id="g", version=update["version"], viewer={})
    both("undo", id="g", version=update["version"], seat=0, viewer=SEATED)
    both("take_back", id="g", version=update["version"] + 1, seat=0, viewer=SEATED)
    position = both("lesson", game=name)["steps"][0]["position"]
    lesson = cardtable.new_game(name, 2, "both", position=position).record()
    both("open", id="lesson", version=1, record=lesson, viewer=SEATED)
    assert both("judge", id="lesson", version=1, step=0)["state"] == "task"
    both("close_all")
    # Queries belong to one game's table, and its own tests make them.
    assert both.ops | {"query"} >= {op for op, _ in inspect.getmembers(Desk) if not op.startswith("_")}


def test_refusals_are_the_same(lobby):
    both = BothEngines(lobby)
    for name in GAMES:
        good = both(
            "open", id="g", version=1, record=cardtable.new_game(name, seed="s").record(), viewer=SEATED
        )
        seat = good["snapshot"]["view"]["to_move"][0]
        for move in ("", "10♦ takes 東", "\ud83c", "9" * 5000):
            refusal = both("play", id="g", version=1, seat=seat, move=move, viewer=SEATED)
            assert refusal["error"]["kind"] == "illegal"
        for change in ({"format": 99}, {"rules": {"tarqet": 1}}, {"moves": [[0, "é"]]}, {"position": {}}):
            assert both("verify", record=good["record"] | change)["error"]["kind"] == "bad"
    for text in ("", "[" * 100 + "]" * 100, "9" * 5000):
        assert both("verify", record=text)["error"]["kind"] == "bad"


def test_a_bug_comes_with_its_traceback_and_the_engine_carries_on(lobby):
    error = lobby.evaluate("cardtableEngine.call('chose').catch(({kind, message}) => ({kind, message}))")
    assert error["kind"] == "bug"
    assert 'File "cardtable/bridge/__init__.py", line' in error["message"]
    assert "AttributeError" in error["message"]
    assert call(lobby, "check_setup", game="zandari", players=2, rules={})["sides"] == [[0], [1]]


def test_micropip_installed_the_engine_as_bytecode_and_all_of_it_imports(lobby):
    found = run_python(
        lobby,
        """
import importlib, json, pathlib, cardtable
folder = pathlib.Path(cardtable.__file__).parent
for path in folder.rglob("*.pyc"):
    importlib.import_module(".".join(path.relative_to(folder.parent).with_suffix("").parts))
json.dumps({
    "installer": next(folder.parent.glob("cardtable-*.dist-info/INSTALLER")).read_text(),
    "suffixes": sorted({path.suffix for path in folder.rglob("*.py*")}),
})""",
    )
    assert json.loads(found) == {"installer": "micropip", "suffixes": [".pyc"]}
