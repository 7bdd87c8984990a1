"""Extracting the catalogue, and compiling a translation of it."""

import io
import os
import shutil
import subprocess

import pytest
from babel.messages.pofile import read_po

from tools.paths import ROOT
from tools.words import WordsError, translations
from tools.words.template import ABOUT, template


def extracted(root, python="", javascript=""):
    for name, text in {
        "py/engine/one.py": python,
        "js/page/one.js": javascript,
        "index.html": '<meta data-words content="Cards."><h1 data-words>Too old</h1><p>Unbuilt</p>',
        "assets/manifest.webmanifest": '{"name": "Card Table", "description": "Free."}',
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return template(root)


def test_every_call_is_found_however_deep_it_lies(tmp_path):
    python = """
msg("Took {n}" " now.", n=plural("{count} card", "{count} cards", 2)).for_you(n=sense("verb", "Deal"))
'msg("In a string")'
"""
    javascript = """
// msg("In a comment")
const quote = () => { return /"/ };
html`<p>${list.map(() => html`<b title=${msg(`Ana’s "foot"`)}>${msg("A " + "pair", { n: msg("Inner") })}`)}`;
[...msg("Spread\\u00a0out"), other.msg(code), sense("noun", "Deal")];
"""
    found = read_po(io.StringIO(extracted(tmp_path, python, javascript)))
    assert {(each.context, each.id) for each in found if each.id and each.context != ABOUT} == {
        *((None, text) for text in ["Took {n} now.", ("{count} card", "{count} cards"), "Cards.", "Free."]),
        *((None, text) for text in ['Ana’s "foot"', "A pair", "Inner", "Spread\xa0out", "Too old"]),
        ("verb", "Deal"),
        ("noun", "Deal"),
    }


def test_moving_code_about_leaves_the_template_as_it_was(tmp_path):
    assert extracted(tmp_path, 'msg("B"); msg("A")') == extracted(tmp_path, '\nmsg("A")\nmsg("B")\nmsg("A")')


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ({"python": 'msg(f"Took {card}")'}, "one.py: The words must be literal"),
        ({"python": 'msg("Won" if won else "Lost")'}, "literal"),
        ({"python": 'plural("A card", many, 2)'}, "literal"),
        ({"python": 'msg("")'}, "literal"),
        ({"javascript": "msg(`Took ${card}`)"}, "one.js: The words must be literal"),
        ({"javascript": 'msg(won ? "Won" : "Lost")'}, "literal"),
        ({"javascript": 'sense("verb", "Took " + card)'}, "literal"),
        ({"python": 'msg("Card")', "javascript": 'plural("Card", "Cards", n)'}, "cannot tell them apart"),
        ({"python": 'plural("Take {card}", "Take {count}", n)'}, "may also stand for 21"),
    ],
)
def test_words_that_could_not_be_translated_are_refused(tmp_path, source, fault):
    with pytest.raises(WordsError, match=fault):
        extracted(tmp_path, **source)


@pytest.fixture
def compile_with(tmp_path, monkeypatch):
    """Compiles a language from translations by their English."""
    python = 'msg("{player} won."); sense("verb", "Deal"); plural("One card", "{count} cards", 1)'
    (tmp_path / "messages.pot").write_text(extracted(tmp_path, python), encoding="utf-8")
    monkeypatch.setattr(translations, "TEMPLATE", tmp_path / "messages.pot")

    def compile_with(code, given, fuzzy=None):
        file = tmp_path / f"{code}.po"
        catalogue = translations.updated(file)
        for message in filter(lambda each: each.id, catalogue):
            message.string = given.get(message.id[0] if message.pluralizable else message.id, message.string)
            message.flags |= {"fuzzy"} if message.id == fuzzy else set()
        translations.write(file, catalogue)
        return translations.compiled(file)

    return compile_with


def test_a_translation_is_compiled_without_what_is_missing_or_in_doubt(compile_with):
    cards = ("{count} karta", "{count} karte", "{count} karata")
    given = {"Deal": "Dijeli", "One card": cards, "Free.": "Slobodno.", "en": "hr, SR", "en-GB": "sr-Latn-BA"}
    compiled = compile_with("bs", given, fuzzy="Free.")
    assert [names[7] for names in compiled["catalogue"].pop("months").values()] == ["august", "aug", "august"]
    assert compiled == {
        "name": "bosanski",
        "serves": ["bs", "hr", "sr"],
        "missing": 4,
        "catalogue": {
            "language": "bs",
            "formats": "sr-Latn-BA",
            "forms": {"one": 0, "few": 1, "other": 2},
            "messages": {"verb\x04Deal": "Dijeli", "One card": cards},
        },
    }


@pytest.mark.parametrize(
    "given",
    [
        {"{player} won.": "Pobjeda."},
        {"{player} won.": "Pobjeda: {igrač}."},
        {"Deal": "Dijeli {count}"},
        {"One card": ("Jedna karta", "{count} karte", "{count} karata")},
        {"One card": ("{count} karta", "{count} karte", "Karata")},
    ],
)
def test_a_translation_whose_places_differ_is_refused(compile_with, given):
    with pytest.raises(WordsError, match=r"bs\.po: .* does not have the places of"):
        compile_with("bs", given)


def test_a_form_that_stands_only_for_one_may_spell_it_out(compile_with):
    assert compile_with("de", {"One card": ("Eine Karte", "{count} Karten")})["catalogue"]["messages"]


def test_bosnian_leaves_nothing_untranslated():
    assert translations.compiled(ROOT / "assets/words/bs.po")["missing"] == 0


def test_a_file_must_be_named_for_a_language(compile_with):
    with pytest.raises(WordsError, match="bosnian is not the code of a language"):
        compile_with("bosnian", {})


def test_the_build_fails_if_the_template_is_stale(tmp_path):
    for name in ("js", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in {each.name for each in ROOT.iterdir()} - {"js", "tools", "dist"}:
        (tmp_path / name).symlink_to(ROOT / name)
    (tmp_path / "js/new.js").write_text('msg("Words that are new")')
    environment = {**os.environ, "CARDTABLE_DIST": str(tmp_path / "dist")}
    build = ["node", "tools/build/main.js"]
    done = subprocess.run(build, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "messages.pot is out of date. Run ./build.sh words" in done.stderr
