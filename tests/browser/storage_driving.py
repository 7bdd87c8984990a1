"""Reaches the page's storage, and passes files in and out as a person would."""

import json
from pathlib import Path

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import make_save, next_stop
from tests.browser.zandari_driving import play_turn


def zandari_save(moves, id="test", pick=0, rules=None, people=(0,), **meta):
    """A two-player game after so many moves, each the legal move of index `pick`. None plays it out."""
    game = cardtable.new_game("zandari", 2, "picnic", rules)
    while game.to_move and len(game.record()["moves"]) != moves:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[pick])
    view = game.view(0)
    summary = {key: view[key] for key in ("round", "sides", "scores", "winners", "to_move")}
    return make_save(game.record(), people, id=id, **{"summary": summary, **meta})


def take_turn(page):
    """Makes a Zandari move, and waits for the bot's answer."""
    assert next_stop(page) == "turn"
    play_turn(page)
    assert next_stop(page) == "turn"


def dump(page):
    """The text under each of our keys."""
    everything = page.evaluate("({...localStorage})")
    return {key: text for key, text in everything.items() if key.startswith("cardtable.")}


def put_texts(page, texts):
    page.evaluate("texts => void Object.assign(localStorage, texts)", texts)


def save_texts(page):
    return {key.removeprefix("cardtable.save."): text for key, text in dump(page).items() if ".save." in key}


def saves(page):
    return {id: json.loads(text) for id, text in save_texts(page).items()}


def go(page, address):
    """Changes screen without loading the page again."""
    page.evaluate("address => void (location.hash = address)", address)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).last.click()
    return download.value.path().read_text(encoding="utf-8")


def import_file(page, content):
    """Imports a file, bytes or a value as JSON, on the backup screen. Returns what the page says of it."""
    if not isinstance(content, Path):
        buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
        content = {"name": "games.json", "mimeType": "application/octet-stream", "buffer": buffer}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(content)
    expect(page.locator('input[type="file"]')).to_have_value("")
    return page.locator(".import-report").inner_text()
