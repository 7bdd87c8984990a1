"""Links to a finished game that have been damaged."""

import base64
import json
import zlib

import pytest

from cardtable.core.english import english
from tests.engine.playing import bot_game
from tests.engine.test_bridge import call

JUNK = [None, True, -1, 1e308, "", "\ud800", "__proto__", [], [[]], {"seats": "ab"}, {"seats": [None]}]


@pytest.fixture(scope="module")
def record():
    return bot_game("zandari", "easy", seed="replay", rules={"target": 1}).record()


def packed(content):
    text = content if isinstance(content, str) else json.dumps(content)
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def test_a_bad_link_says_what_is_wrong(record):
    whole = packed(record)
    damaged = "cut short or changed"
    refusals = [
        ("", damaged),
        (whole[:-4], damaged),
        (whole[: len(whole) // 2], damaged),
        (whole[:40] + whole[40:60].swapcase() + whole[60:], damaged),
        ("not*base64", damaged),
        (packed("not JSON"), "not a Card Table"),
        (packed("null"), damaged),
        ("A" * 200_001, "at most 200,000 characters"),
        (packed(" " * 50_000_000), "more than 10 MB"),
        (packed({**record, "rules": json.loads("[" * 40 + "]" * 40)}), "nested too deeply"),
        (packed('{"a":' + "[" * 5000 + "]" * 5000 + "}"), "nested too deeply"),
        (packed({**record, "format": 2}), "newer version"),
        (packed({**record, "moves": [[0, "deal"]]}), "move 1"),
        (packed({**record, "moves": record["moves"][:5]}), "not finished"),
    ]
    for data, words in refusals:
        assert words in english(call("unpack_link", packed=data)["error"]["message"])


def test_a_link_with_junk_in_any_field_opens_or_is_refused(record):
    game = {**record, "meta": {"seats": [{"name": "Ana"}, {"level": "easy"}]}}
    for key in [*game, "position"]:
        for junk in JUNK:
            reply = call("unpack_link", packed=packed({**game, key: junk}))
            assert "ok" in reply or reply["error"]["kind"] == "bad", (key, junk)
