"""Each game starts, plays, survives a reload and plays offline in Firefox and WebKit."""

import json

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import cardtable
from tools.paths import DIST
from tools.site import Site

SETTINGS = {"pace": "instant", "motion": "off", "sound": False, "confirm": False}
YOURS = '[data-turn="yours"]'


def until(driver, condition):
    passing = [ElementClickInterceptedException, StaleElementReferenceException]
    return WebDriverWait(driver, 90, 0.1, passing).until(lambda _: condition())


def find(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def click(driver, selector):
    """Clicks the last match, which no other card overlaps."""
    until(driver, lambda: find(driver, selector)[-1].click() is None if find(driver, selector) else False)


def save(driver):
    script = "return localStorage.getItem('cardtable.save.' + location.hash.split('/')[2])"
    return json.loads(until(driver, lambda: driver.execute_script(script)))


def own_moves(driver):
    return [move for seat, move in save(driver)["moves"] if seat == 0]


def legal_moves(driver):
    until(driver, lambda: find(driver, YOURS))
    game = cardtable.load(save(driver))
    return game.legal_moves(game.to_move[0])


def move_in_zandari(driver):
    """Plays a card that has only one outcome, which takes two taps."""
    cards = [move[:2] for move in legal_moves(driver)]
    card = next(card for card in cards if cards.count(card) == 1)
    for _ in range(2):
        click(driver, f'{YOURS} [data-zone="hand"] [data-card="{card}"]')


def move_in_hand_and_foot(driver):
    if "draw" in legal_moves(driver):
        click(driver, '[data-place="stock"]')
    else:
        click(driver, f'{YOURS} [data-zone="hand"] button[data-card]')
        until(driver, lambda: find(driver, '[data-place="discards"].lit'))
        click(driver, '[data-place="discards"]')


def move_in_speed(driver):
    """Taps open piles until one tap counts: the bot is racing for them too."""
    made = len(own_moves(driver))

    def tap():
        for resume in find(driver, '.s-panel .primary[aria-disabled="false"]'):
            resume.click()
        for pile in cardtable.load(save(driver)).view(0)["open"][:1]:
            for button in find(driver, f'[data-phase="racing"] [data-pile="{pile}"]'):
                button.click()
        return any(move.startswith("cover") for move in own_moves(driver)[made:])

    until(driver, tap)


PLAYERS = {
    "#/zandari?players=2&seed=picnic": move_in_zandari,
    "#/hand-and-foot?players=2&seed=picnic": move_in_hand_and_foot,
    "#/california-speed?seed=picnic&level=1": move_in_speed,
}


def play_two_moves(driver, make_move):
    for _ in range(2):
        made = len(own_moves(driver))
        make_move(driver)
        until(driver, lambda made=made: len(own_moves(driver)) > made)
    return own_moves(driver)


def reload(driver):
    # In Firefox, driver.refresh() is a hard reload, which goes past the service worker.
    driver.execute_script("document.documentElement.dataset.old = ''; setTimeout(() => location.reload())")
    until(driver, lambda: find(driver, "html[data-engine=ready]:not([data-old])"))


def open_site(driver, url, address=""):
    # Any page of a site reaches its storage without starting Python. A file has storage of its own.
    is_file = url.startswith("file:")
    driver.get(url if is_file else url + "notices.txt")
    driver.execute_script("localStorage.setItem('cardtable.settings', arguments[0])", json.dumps(SETTINGS))
    if is_file:
        reload(driver)
    else:
        driver.get(url + address)


def test_every_game_plays_and_then_resumes_with_the_server_stopped(optimising_driver):
    driver, played = optimising_driver, {}
    # With nothing in the browser's own cache, only the service worker can serve the second half.
    with Site(DIST, cache_control="no-store") as site:
        # A lazy screen comes with its styles.
        open_site(driver, site.url, "#/fair")
        (entry,) = until(driver, lambda: find(driver, ".code-entry"))
        assert entry.value_of_css_property("display") == "grid"
        driver.get(site.url + "#/")
        until(driver, lambda: "Ready to play offline" in find(driver, "body")[0].text)
        for link, make_move in PLAYERS.items():
            driver.get(site.url + link)
            played[link] = play_two_moves(driver, make_move)

    driver.get(site.url + "#/")
    reload(driver)
    for link, make_move in PLAYERS.items():
        driver.get(site.url + link)
        assert play_two_moves(driver, make_move)[: len(played[link])] == played[link]


def test_the_one_file_build_plays_and_saves(driver):
    url = (DIST / "cardtable.html").as_uri()
    link, make_move = next(iter(PLAYERS.items()))
    open_site(driver, url)
    driver.get(url + link)
    played = play_two_moves(driver, make_move)
    reload(driver)
    assert play_two_moves(driver, make_move)[:2] == played
