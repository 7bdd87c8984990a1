"""Every screen, in every theme and at every size: accessible, inside the window and within reach."""

import pytest
from playwright.sync_api import expect

import cardtable
from cardtable.core.english import english
from cardtable.games import GAMES
from tests.browser import hand_and_foot_driving, zandari_driving
from tests.browser.driving import card, make_save, next_stop, open_position, open_save, visit
from tests.browser.inspecting import (
    LARGE_TEXT,
    SHORT,
    SIZES,
    TABLETS,
    UPRIGHT,
    ZOOMED,
    Size,
    axe_faults,
    layout_faults,
    resize,
)
from tests.browser.replay_driving import expect_position, finished_record, finished_save, open_replay, slider
from tests.engine.playing import bot_game


class Tour:
    """Gathers the faults of many screens, so that one run reports them all."""

    def __init__(self, page):
        self.page = page
        self.faults = []

    def inspect(self, name):
        found = layout_faults(self.page, SIZES + ZOOMED) + axe_faults(self.page)
        self.faults += [f"{name}: {fault}" for fault in found]

    def inspect_cramped(self, name):
        self.faults += [f"{name}: {fault}" for fault in layout_faults(self.page, SHORT + LARGE_TEXT)]

    def inspect_dialog(self, *buttons):
        for name in buttons:
            self.page.get_by_role("button", name=name).click()
        expect(self.page.get_by_role("dialog")).to_have_count(1)
        self.inspect(buttons[-1])
        self.page.keyboard.press("Escape")


def test_the_checks_notice_faults(page, site):
    visit(page, site)
    page.get_by_role("heading", name="Card Table").evaluate(
        """title => {
          title.insertAdjacentHTML("afterend", '<p style="position: fixed; inset: 0"></p><button></button>');
          title.style.minWidth = "2000px";
        }"""
    )
    faults = "\n".join(layout_faults(page, SIZES[:1]) + axe_faults(page))
    for expected in ["overflows sideways", "Settings is covered", "button-name"]:
        assert expected in faults


def test_the_checks_notice_a_table_that_does_not_fit(page, site):
    open_position(page, site, "zandari", zandari_driving.CROWDED)
    next_stop(page)
    for selector, style, expected in [
        (".felt", "min-height: 60rem", "seven of spades is off the screen"),
        (".z-table", "height: 0", "ten of hearts is only 0 px wide"),
        (".bar h1", "min-width: 30rem", "bar overflows sideways"),
        (".status p", "max-height: 4px", "too low to read"),
    ]:
        spoiled = page.locator(selector)
        spoiled.evaluate("(element, style) => element.style.cssText = style", style)
        assert expected in "\n".join(layout_faults(page, [UPRIGHT]))
        spoiled.evaluate("element => element.style.cssText = ''")


def test_words_follow_the_browsers_font_size(page, site):
    open_position(page, site, "zandari", zandari_driving.CROWDED)
    next_stop(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Rules of this game").click()

    def growth(selector, width, height):
        sizes = []
        for text in (100, 200):
            resize(page, Size(width, height, text))
            words = page.locator(selector).first
            sizes.append(words.evaluate("words => parseFloat(getComputedStyle(words).fontSize)"))
        return sizes[1] / sizes[0]

    assert growth(".rulebook > p", 360, 640) == 2
    assert growth(".status p", 360, 640) >= 1.25
    assert growth(".status p", 820, 1180) >= 1.75


def test_the_lobby_set_up_and_rules(page, site):
    tour = Tour(page)
    open_position(page, site, "zandari", zandari_driving.CROWDED)
    next_stop(page)
    page.goto(site.url + "#/")
    tour.inspect("lobby")
    tour.inspect_dialog("Settings")
    page.goto(site.url + "#/backup")
    tour.inspect("backup")
    for game in GAMES:
        page.goto(f"{site.url}#/setup/{game}")
        expect(page.get_by_role("heading", level=1)).to_have_text(english(GAMES[game].title))
        page.locator("details").evaluate_all("groups => groups.forEach(group => group.open = true)")
        tour.inspect(f"{game} set-up")
        page.goto(f"{site.url}#/rules/{game}")
        tour.inspect(f"{game} rules")
    assert not tour.faults, "\n".join(tour.faults)


def test_zandari_at_its_most_crowded(page, site):
    tour = Tour(page)
    open_position(page, site, "zandari", zandari_driving.CROWDED)
    next_stop(page)
    card(page, "hand", "TC").click()
    card(page, "table", "4C").click()
    tour.inspect("table")
    tour.inspect_dialog("Menu")
    tour.inspect_dialog("Menu", "Keys")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("button", name="Play it")).to_be_visible()
    tour.inspect_cramped("hint")
    assert not tour.faults, "\n".join(tour.faults)


def open_crowded_hand_and_foot(page, site, players=4, held=30, team_size=None):
    rules, position = hand_and_foot_driving.crowded(players, held, team_size)
    save = make_save(cardtable.new_game("hand-and-foot", players, "test", rules, position).record())
    for number, seat in enumerate(save["meta"]["seats"][1:]):
        seat["name"] = f"Great Aunt Wilma {number}"
    open_save(page, site, save)
    next_stop(page)
    hand_and_foot_driving.choose(page, ["JK"])
    expect(page.locator(".hf-meld.lit").first).to_be_visible()


def test_hand_and_foot_at_its_most_crowded(page, site):
    tour = Tour(page)
    open_crowded_hand_and_foot(page, site)
    tour.inspect("table")
    for size in SIZES:
        resize(page, size)
        expect(page.locator(".hf-rival .hf-size:visible")).to_have_count(11)
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("button", name="Play it")).to_be_visible()
    tour.inspect_cramped("hint")
    assert not tour.faults, "\n".join(tour.faults)


@pytest.mark.parametrize(("players", "held", "team_size"), [(6, 55, 2), (8, 30, 4), (8, 30, 1)])
def test_hand_and_foot_for_many_at_its_most_crowded(page, site, players, held, team_size):
    open_crowded_hand_and_foot(page, site, players, held, team_size)
    assert layout_faults(page, SIZES + TABLETS) == []


@pytest.mark.parametrize(("players", "team_size"), [(3, 1), (6, 2), (8, 1)])
def test_a_side_with_no_room_for_its_cards_shows_its_score_and_books(page, site, players, team_size):
    unreadable = """rivals => rivals.flatMap(rival => [".hf-score b", ".hf-book-count"].filter(selector => {
      const words = rival.querySelector(selector), box = words.getBoundingClientRect();
      const clipped = getComputedStyle(words.closest(".hf-title > *") ?? words).clipPath !== "none";
      return clipped || !box.width || box.bottom > rival.getBoundingClientRect().bottom + 1;
    }))"""
    open_crowded_hand_and_foot(page, site, players, 13, team_size)
    rivals = page.locator(".hf-rival")
    expect(rivals).to_have_count(players // team_size - 1)
    for size in [Size(375, 500), Size(640, 300)]:
        resize(page, size)
        assert rivals.evaluate_all(unreadable) == [], size


def test_the_warning_of_a_low_stock_leaves_the_discards_count_in_sight(page, site):
    covers = """warning => {
      const count = warning.parentElement.querySelector("[data-place=discards] .count");
      const [under, over] = [count, warning].map(each => each.getBoundingClientRect());
      return under.bottom > over.top + 2 && under.left < over.right;
    }"""
    open_crowded_hand_and_foot(page, site, players=6, team_size=2)
    for size in [Size(375, 500), Size(640, 300), *SHORT]:
        resize(page, size)
        assert not page.locator(".hf-warning").evaluate(covers), size


def test_hand_and_foots_words_are_never_small_and_grow_with_the_cards(new_page, site):
    smallest = """screen => Math.min(...[...screen.querySelectorAll(":not(.unseen, .unseen *)")]
      .filter(each => each.checkVisibility())
      .filter(each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
      .map(each => parseFloat(getComputedStyle(each).fontSize)).filter(Boolean))"""
    page = new_page((390, 844))
    open_crowded_hand_and_foot(page, site)
    assert page.locator(".board-screen").evaluate(smallest) >= 14
    page.evaluate("document.documentElement.dataset.cards = 'largest'")
    assert page.locator(".felt").evaluate(smallest) >= 16
    assert layout_faults(page, [Size(390, 844), *SHORT, *TABLETS]) == []


@pytest.mark.parametrize("game", ["zandari", "hand-and-foot"])
def test_a_replay_and_its_review_for_four(page, site, game):
    tour = Tour(page)
    record = finished_record(game, players=4)
    open_replay(page, site, finished_save(record))
    place = len(record["moves"]) // 3
    slider(page).fill(str(place))
    expect_position(page, record, place)
    tour.inspect_cramped("replay")
    page.get_by_role("button", name="Review").click()
    page.locator(".moments button").first.click()
    expect(page.locator(".moment-words")).to_be_focused()
    tour.inspect_cramped("review")
    assert not tour.faults, "\n".join(tour.faults)


def test_a_result_names_you_before_your_partner(page, site):
    game = bot_game("zandari", players=4, seed="result", rules={"target": 6})
    partner, you = game.view(0)["sides"][game.view(0)["winners"][0]]
    open_save(page, site, make_save(game.record(), people=(you,)))
    expect(page.get_by_role("dialog", name=f"You and Bot {partner} win!")).to_be_visible()


def test_the_cover_and_the_result(page, site):
    tour = Tour(page)
    open_save(page, site, make_save(cardtable.new_game("zandari", 2, "cover").record(), people=(0, 1)))
    next_stop(page)
    tour.inspect("cover")
    for players in (3, 5):
        finished = bot_game(
            "hand-and-foot", players=players, seed="result", rules={"openings": [60]}
        ).record()
        save = make_save(finished, id=f"finished{players}")
        save["meta"]["seats"][1]["name"] = "Grandma Margaret"
        open_save(page, site, save)
        page.reload()
        assert next_stop(page) == "result"
        tour.inspect(f"result for {players}")
    assert not tour.faults, "\n".join(tour.faults)
