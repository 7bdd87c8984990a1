"""The manual's examples run, its links lead somewhere, and it lists every option."""

import re

import pytest

from cardtable.core.match import MAX_MOVES
from cardtable.games import GAMES
from tools.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_api_examples_run():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_links_lead_to_files():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_limit_on_moves_is_the_true_one():
    assert f" {MAX_MOVES:,} moves" in (ROOT / "docs/saves.md").read_text()


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_the_rules_page_lists_every_option_and_preset(spec):
    text = (ROOT / f"docs/rules/{spec.name}.md").read_text()
    names = [f"`{option.name}`" for option in spec.options] + [f"| `{p.name}` |" for p in spec.presets]
    assert [name for name in names if name not in text] == []
