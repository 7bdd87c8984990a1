"""The terminal words a message as the page does. tests/view/words.test.js reads the same cases."""

import json
from pathlib import Path

import pytest

from cardtable.core.english import english

CASES = json.loads((Path(__file__).parents[1] / "view/messages.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_a_message_reads_as_it_does_on_the_page(case):
    assert english(case["message"], case["names"], case["sides"]) == case["english"]
