"""Walks through the page in the made-up language, and gathers every screen's faults for one report."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from cardtable.sessions.seats import BOT_NAMES
from tests.browser.driving import QUICK, preload
from tests.browser.inspecting import CRAMPED, NARROWEST, SIZES, UPRIGHT, ZOOMED, axe_faults, layout_faults
from tests.browser.made_up_language import made_up

#: As long as a name may be, and without a plain letter.
NAME = "Ĝŕéáţ Áûñţ Ŵîļɱá"
#: What is the same in every language. A test's own names and codes should have no plain letters.
_UNTRANSLATED = re.compile(
    "|".join(
        [
            # A code comes first, or its first letter might be taken for an initial.
            r"\b\w{4}(-\w{4}){3}\b",
            "Card Table",
            # A language is named in its own words.
            "English",
            "Bosanski",
            *BOT_NAMES,
            r"Bot \d",
            # A card's rank, a key or an initial.
            r"(?<![^\W\d])[A-Z](?![^\W\d])",
            r"^(Tab|Escape)$",
            r"(http|ws)://\S+",
            r"[\w.-]+\.(json|wasm|whl|bin|js)\b",
        ]
    )
)


class Walk:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        #: Each with the first screen that had it.
        self.faults = {}
        self._checked_by_axe = set()
        page.add_init_script(path=Path(__file__).with_name("shown_words.js"))
        preload(page, settings=QUICK)

    def go(self, address):
        if self.page.url == self.site.url + address:
            self.go("#/elsewhere")
        left = self.page.query_selector(".screen")
        self.page.goto(self.site.url + address)
        self.page.wait_for_function("left => document.querySelector('.screen') !== left", arg=left)
        self.page.wait_for_selector(".screen h1")

    def store(self, key, value):
        if self.page.url == "about:blank":
            return preload(self.page, **{key: value})
        return self.page.evaluate(
            "pair => localStorage.setItem(...pair)", [f"cardtable.{key}", json.dumps(value)]
        )

    def open(self, save, screen="game"):
        self.store(f"save.{save['meta']['id']}", save)
        self.go(f"#/{screen}/{save['meta']['id']}")

    def control(self, english):
        """The first button or link in front whose name has these words."""
        front = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        name = re.compile(rf"(^|\s){re.escape(made_up(english))}($|[\s:.,])")
        return front.get_by_role("button", name=name).or_(front.get_by_role("link", name=name)).first

    def press(self, *names):
        for english in names:
            self.control(english).click()

    def see(self, english):
        expect(self.page.get_by_text(made_up(english)).locator("visible=true").first).to_be_visible()

    def inspect(self, name, sizes=SIZES + ZOOMED, case=""):
        """Of several cases of one screen, each must fit, and axe checks the first."""
        self.glance(f"{name} {case}", sizes)
        if not case or name not in self._checked_by_axe:
            self._checked_by_axe.add(name)
            self._note(f"{name} {case}", axe_faults(self.page))

    def glance(self, name, sizes=(UPRIGHT, NARROWEST)):
        """For a screen that is built like one which has been inspected."""
        self._note(name, layout_faults(self.page, sizes, whole_words=True))
        self.read(name)

    def inspect_dialog(self, *names):
        self._in_dialog(names, lambda name: self.inspect(name, CRAMPED))

    def glance_at_dialog(self, *names):
        self._in_dialog(names, self.glance)

    def _in_dialog(self, names, look):
        self.press(*names)
        self.page.wait_for_selector("dialog[open]")
        look(" > ".join(names) or "dialog")
        self.close()

    def listen(self):
        """Has the table read out, by each of the buttons for that."""
        for button in self.page.locator(".reading button").all():
            said = self.page.locator("#announcements").text_content()
            button.press("Enter")
            expect(self.page.locator("#announcements")).not_to_have_text(said)

    def close(self):
        dialog = self.page.locator("dialog[open]").last.element_handle()
        self.page.keyboard.press("Escape")
        dialog.wait_for_element_state("hidden")

    def read(self, name):
        """Notes the English that has shown since the last look."""
        texts = {" ".join(text.split()) for text in self.page.evaluate("takeShownWords()")}
        leaks = [text for text in sorted(texts) if re.search("[A-Za-z]", _UNTRANSLATED.sub("", text))]
        self._note(name, [f"not from the catalogue: {text[:200]!r}" for text in leaks])

    def _note(self, name, faults):
        for fault in faults:
            self.faults.setdefault(fault, name)
