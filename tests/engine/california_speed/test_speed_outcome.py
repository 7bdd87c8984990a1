"""What follows from a finished game: its report, the next level or wait, and personal bests."""

import pytest

import cardtable
from cardtable.core.english import english
from cardtable.games.california_speed import SPEC
from cardtable.games.california_speed.referee import Tap
from cardtable.games.opening import read_record
from cardtable.saves import starting
from cardtable.saves.figures import game_statistics
from cardtable.saves.opening import open_session
from cardtable.saves.race_progress import keep_progress, personal_bests
from cardtable.sessions.seats import alone_against
from tests.engine.california_speed.speed_positions import GAME
from tests.engine.playing import bot_game, make_save
from tests.engine.saves.devices import Browser

SETUP, BESTS = f"setup.{GAME}", f"bests.{GAME}"


def opened(save):
    return open_session(read_record(save))


def keep(race, browser):
    device = browser.device()
    keep_progress(race, device)
    browser.write(device.writes())


def said(message):
    return english(message, ["You", "Robin"])


def play_game(race, browser, winner, ms):
    """One seat makes every cover, and the game takes this long."""
    race.turn_up(0)
    now = 0
    while race.match.round.score is None:
        now += 200
        view = race.match.view(0)
        if not view["open"]:
            race.play("redeal")
            race.turn_up(now)
            continue
        pile = view["open"][0]
        at = ms if view["hand_sizes"][winner] == 1 else now
        race._cover(Tap(winner, pile, at), f"cover {pile} {view['tops'][pile]}", 0)
    keep(race, browser)
    if race.awaits == "deal":
        race.deal()


def new_race(wins=1, level="normal", people=(0,), meta=None, **extra):
    record = cardtable.new_game(GAME, seed="match", rules={"wins": wins}).record()
    return opened(make_save(record, people, level, extra=extra, **meta or {}))


def browser_at(level):
    browser = Browser()
    browser[SETUP] = {"seats": alone_against(level, 2)}
    return browser


def own_level(browser):
    return browser[SETUP]["seats"][1]["level"]


def test_the_statistics_and_the_personal_best_agree_on_a_match_at_three_levels():
    race, browser = new_race(2), Browser()
    for winner, ms in [(0, 20_000), (1, 23_000), (0, 15_460)]:
        play_game(race, browser, winner, ms)
    result = opened(race.save()).result()
    (row,) = game_statistics(SPEC, [result])["unaided"]["by_opponent"]
    assert (english(row["opponent"]), row["won"], result["seconds"]) == ("Mixed levels", 1, 58.46)
    assert row["quickest_ms"] == browser[BESTS]["lowest"]["time"] == 15_460

    reached = race.level_of(1)
    assert browser[SETUP]["seats"][1]["level"] == reached != "normal"
    again = starting.rematch(race.save())["meta"]
    assert (again["seats"][1]["bot"]["level"], again["extra"].keys() & {"level", "games", "tally"}) == (
        reached,
        set(),
    )


def test_a_practice_win_is_not_against_the_bot():
    race, browser = new_race(1, practice=True), Browser()
    play_game(race, browser, 0, 30_000)
    (row,) = game_statistics(SPEC, [race.result()])["assisted"]["by_opponent"]
    assert (english(row["opponent"]), race.level_of(1), browser.texts) == ("Practice", "normal", {})


@pytest.mark.parametrize("meta", [{"daily": "2026-03-05"}, {"link": "#/california-speed?seed=match"}, {}])
def test_a_game_at_another_level_leaves_the_players_own_and_so_do_its_rematch_and_its_cards(meta):
    race, browser = new_race(meta=meta), browser_at("28")
    play_game(race, browser, 0, 30_000)
    for save in (starting.rematch(race.save()), starting.same_cards(race.save(), 0, 0, None)):
        play_game(opened(save), browser, 0, 30_000)
    assert own_level(browser) == "28"


@pytest.mark.parametrize("meta", [{"daily": "2026-03-05"}, {"link": "#/california-speed?seed=match"}])
def test_a_daily_deal_or_a_link_gives_a_newcomer_no_level(meta):
    browser = Browser()
    play_game(new_race(meta=meta), browser, 1, 30_000)
    assert browser[SETUP] is None


def test_the_players_own_level_follows_each_game_of_a_match_and_its_rematch():
    race, browser, levels = new_race(3, "2"), browser_at("2"), []
    for _ in range(3):
        play_game(race, browser, 0, 30_000)
        levels.append(own_level(browser))
        assert levels[-1] == race.level_of(1)
    keep(opened(race.save()), browser)
    assert (own_level(browser), browser[BESTS]["highest"]) == (levels[-1], {"level": int(levels[-2])})
    again = opened(starting.rematch(race.save()))
    play_game(again, browser, 1, 30_000)
    assert own_level(browser) == again.level_of(1)
    assert len({"2", *levels}) == 4
    assert again.level < race.level


@pytest.mark.parametrize(("level", "number"), [("easy", 8), ("normal", 18), ("expert", 32), ("12", 12)])
def test_a_level_reads_the_same_in_the_form_at_the_table_in_the_result_and_in_the_statistics(level, number):
    race = new_race(level=level)
    during = race.snapshot()["extra"]["notes"][1]
    play_game(race, Browser(), 0, 30_000)
    after = race.snapshot()["extra"]
    (row,) = game_statistics(SPEC, [race.result()])["unaided"]["by_opponent"]
    labels = [SPEC.levels[level], during, after["notes"][1], row["opponent"]]
    assert set(map(english, labels)) == {f"Bot, level {number}"}
    assert f": level {number} to level " in said(after["report"]["level_news"])


@pytest.mark.parametrize(
    ("winner", "follow", "news"),
    [
        (0, True, "Robin speeds up to match you: level 18 to level {}."),
        (1, True, "Robin slows down to match you: level 18 to level {}."),
        (0, False, "Robin stays at level 18."),
    ],
)
def test_the_report_counts_the_covers_and_says_how_the_level_moves(winner, follow, news):
    race = new_race(follow=follow)
    assert race.snapshot()["extra"]["report"] is None
    play_game(race, Browser(), winner, 30_000)
    report = race.snapshot()["extra"]["report"]
    covers = sum(made.move.startswith("cover") for made in race.match.history)
    made = {said(label): figures for label, figures in report["rows"]}["Covers made"]
    assert (made[winner], made[1 - winner]) == (covers, 0)
    assert said(report["verdict"]) == f"{['You', 'Robin'][winner]} went out in 0:30."
    assert said(report["level_news"]) == news.format(race.level)


def test_a_result_shows_the_bests_that_are_sound_and_marks_the_new_ones():
    race, browser = new_race(), Browser()
    browser[BESTS] = {"lowest": {"reaction": 1}, "highest": {"level": "high"}}
    play_game(race, browser, 0, 30_000)
    bests = personal_bests(race, browser.device())
    assert [(said(best["mark"]), best["is_new"]) for best in bests] == [
        ("0:30", True),
        ("0.00 s", False),
        ("18", True),
    ]


def test_an_imported_record_moves_no_level_and_sets_no_best():
    race, browser = opened(make_save(bot_game(GAME, seed="imported").record())), Browser()
    keep(race, browser)
    assert (race.snapshot()["extra"]["report"]["level_news"], browser.texts) == (None, {})


def test_a_parent_who_changes_seat_is_still_the_one_who_waits():
    race, browser = new_race(people=(0, 1), family=True, parent=0, wait_ms=2000), Browser()
    play_game(race, browser, 1, 30_000)
    assert browser[SETUP]["extra"]["wait_ms"] == race.terms["wait_ms"] < 2000
    again = opened(starting.same_cards(race.save(), 0, 1, None))
    assert [seat["name"] for seat in again.meta["seats"]] == ["Player 2", "Player 1"]
    assert again.terms["parent"] == 1
