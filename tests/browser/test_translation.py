"""A page that the browser translates stays up to date, and keeps its cards and names."""

import re

from playwright.sync_api import expect

import cardtable
from tests.browser import zandari_driving
from tests.browser.driving import make_save, next_stop, open_save, status

# As Chrome does it: each text node gives way to nested font elements, and new text is translated in turn.
# Like any real language, this one moves words between the pieces of a sentence, and leaves some empty.
_TRANSLATE = """() => {
  const translate = () => {
    for (const element of document.querySelectorAll("#app *, dialog *")) {
      if (!element.translate || element.closest("font")) continue;
      const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      const words = texts.map((text) => text.data).join("").toUpperCase();
      texts.forEach((text, index) => {
        if (index) return text.remove();
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        text.replaceWith(outer);
        outer.append(inner);
        inner.textContent = words;
      });
    }
  };
  translate();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(translate).observe(document.body, changes);
}"""


def test_counts_and_prompts_keep_up_and_cards_and_names_are_left_alone(page, site):
    position = {"hands": [["JC", "5D"], ["KD", "QD"]], "table": ["4S", "9H", "TD", "8C"]}
    save = make_save(cardtable.new_game("zandari", 2, "test", position=position).record())
    save["meta"]["seats"][1]["name"] = "Robin"
    open_save(page, site, save)
    assert next_stop(page) == "turn"
    page.evaluate(_TRANSLATE)
    taken = page.locator(".z-tally.side-0 .z-taken span").first
    expect(taken).to_have_text("0 CARDS")
    title = page.locator(".z-sides h2 font").first.element_handle()

    zandari_driving.play_move(page, "JC takes 4S 9H TD 8C")
    expect(taken).to_have_text("5 CARDS")
    expect(status(page)).to_have_text("YOUR TURN. CHOOSE A CARD.")
    assert title.evaluate("font => font.isConnected"), "Words that have not changed stay translated."
    expect(page.locator(".z-seat h3")).to_have_text("Robin")

    zandari_driving.play_move(page, "5D")
    assert next_stop(page) == "scores"
    page.keyboard.press("Escape")
    page.get_by_role("button", name=re.compile("what happened", re.I)).click()
    expect(page.locator("dialog .log")).to_contain_text("Robin")
    assert page.locator(".card-label").count()
    expect(page.locator(".card-label font, bdi font")).to_have_count(0)
