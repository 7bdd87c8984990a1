"""A deal code as someone types it."""

import io

import pytest

import cardtable
from cardtable.tables.reading_codes import read_code
from cardtable.terminal.cli import main
from tests.engine.test_bridge import call

CODE = "k7m2-x9qp-4hfv-03c1"


def seed_of(typed):
    return call("read_deal_code", typed=typed)["ok"]


@pytest.mark.parametrize(
    "typed", [CODE, "k7m2-x9qp-4hfu-03c1", " K7M2 x9qp\N{EN DASH}4hfU O3cl ", "k7m2 x9qp4hfv03cI."]
)
def test_a_deal_code_is_forgiven_what_a_tables_code_is(typed):
    assert seed_of(typed) == read_code(typed) == CODE


@pytest.mark.parametrize(
    "typed",
    ["Grandmasbirthday", "Grandmas birthday", "Christmas Day 2026", "The end.", "k7m2-x9qp", "2026", "…"],
)
def test_other_words_are_used_as_typed(typed):
    assert seed_of(f" {typed} ") == typed


def test_a_seed_in_a_link_or_a_record_is_never_respelled():
    seed = "k7m2-x9qp-4hfu-03c1"
    save = call("start_link", game="zandari", query={"seed": seed}, link="", stored={"texts": {}}, name="")[
        "ok"
    ]
    assert cardtable.load(save).record()["seed"] == seed


def test_the_terminal_forgives_the_same(monkeypatch, capsys):
    def printed(seed):
        monkeypatch.setattr("sys.stdin", io.StringIO())
        main(["play", "zandari", "--seed", seed])
        return capsys.readouterr().out

    assert printed("K7M2 X9QP 4HFU O3CL") == printed(CODE) != printed("picnic")
