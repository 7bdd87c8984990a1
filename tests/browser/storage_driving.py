"""Reaches the page's storage, and passes files in and out as a person would."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import next_stop
from tests.browser.zandari_driving import play_turn

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});"""
FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("another-site", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""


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
