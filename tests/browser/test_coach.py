"""Hints, undo and the review, and which of them make a game assisted."""

import re

import pytest
from playwright.sync_api import expect

import cardtable
from cardtable.core.english import english
from cardtable.games import GAMES
from tests.browser import hand_and_foot_driving, zandari_driving
from tests.browser.driving import (
    codes,
    current_save,
    make_save,
    next_stop,
    open_position,
    open_save,
    play_to_the_end,
    status,
    stored,
    wait_for_moves,
)
from tests.browser.inspecting import layout_faults
from tests.browser.replay_driving import (
    after,
    button,
    expect_cards,
    expect_position,
    finished_record,
    finished_save,
    open_replay,
)

COACHED = [name for name, spec in GAMES.items() if spec.coach]
HAND = '[data-roving="hand"]'
PRIZE_ON_THE_TABLE = {"hands": [["TC", "5H"], ["TS", "KD"]], "table": ["2C", "8C"], "scores": [10, 8]}


def on_turn(game):
    """A new game for two, played on until seat 0 is to move."""
    played = cardtable.new_game(game, 2, "coach")
    while played.to_move != (0,):
        played.play(1, cardtable.bot(game, "easy", "test").choose(played.view(1)))
    return played


def expect_moves(page, moves):
    page.wait_for_function(
        """count => JSON.parse(localStorage.getItem("cardtable.save.test")).moves.length === count""",
        arg=len(moves),
    )
    assert next_stop(page) == "turn"
    assert current_save(page)["moves"] == moves


@pytest.mark.parametrize("game", COACHED)
def test_a_hint_is_the_experts_move_and_makes_the_game_assisted(page, site, game):
    played = on_turn(game)
    advice = GAMES[game].coach.hint(played.view(0))
    reason = english(advice.reason, ["You", "Bot 1"], [[0], [1]])
    made = len(played.record()["moves"])
    open_save(page, site, make_save(played.record()))
    assert next_stop(page) == "turn"
    assert not current_save(page)["meta"]["assisted"]

    button(page, "Hint").click()
    expect(status(page)).to_contain_text(max(re.split(r"\w+[♣♦♥♠]|[Jj]oker", reason), key=len))
    assert set(page.locator(".card.hinted").evaluate_all("all => all.map(c => c.dataset.card)")) == set(
        advice.cards
    )
    assert current_save(page)["meta"]["assisted"]
    button(page, "Play it").click()
    wait_for_moves(page, made + 1)
    assert current_save(page)["moves"][made] == [0, advice.move]


def test_undo_goes_back_past_the_bots_reply_and_the_result_is_counted_apart(page, site):
    open_position(page, site, "zandari", PRIZE_ON_THE_TABLE)
    assert next_stop(page) == "turn"
    expect(button(page, "Undo")).to_be_disabled()
    zandari_driving.play_move(page, "5H")
    wait_for_moves(page, 2)
    assert next_stop(page) == "turn"
    assert not current_save(page)["meta"]["assisted"]

    page.keyboard.press("u")
    expect_moves(page, [])
    assert sorted(codes(page, HAND)) == ["5H", "TC"]
    play_to_the_end(page, zandari_driving.play_turn)
    expect(page.get_by_role("dialog")).to_contain_text("This game was assisted")
    assert [result["assisted"] for result in stored(page, "results")] == [True]


def test_undo_is_free_until_it_passes_a_card_that_was_revealed(page, site):
    position = {
        "hands": [["AC", "AD", "AH", "5C", "9D"], ["4C", "6D", "8H"]],
        "stock": ["KC", "QD", "7H", "7S", "JD", "JS"],
        "discards": ["3C"],
    }
    game = cardtable.new_game("hand-and-foot", 2, "test", None, position)
    game.play(0, "draw")
    open_save(page, site, make_save(game.record()), confirm=False)
    assert next_stop(page) == "turn"
    hand_and_foot_driving.play_move(page, next(m for m in game.legal_moves(0) if m.startswith("meld")))
    button(page, "Undo").click()
    expect_moves(page, [[0, "draw"]])
    assert not current_save(page)["meta"]["assisted"]

    button(page, "Undo").click()
    expect_moves(page, [])
    assert current_save(page)["meta"]["assisted"]


def test_the_review_shows_a_costly_decision_and_offers_to_try_it_again(page, site):
    game = cardtable.new_game("zandari", 2, "test", None, PRIZE_ON_THE_TABLE)
    for seat, move in [(0, "5H"), (1, "TS takes 2C 8C"), (0, "TC"), (1, "KD")]:
        game.play(seat, move)
    save = finished_save(game.record())
    open_save(page, site, save)
    page.get_by_role("link", name="Review").click()
    moments = page.locator(".moments button")
    expect(moments).to_have_count(1)
    expect(moments).to_contain_text("Better: Take")

    moments.click()
    expect_cards(page, '[data-zone="table"]', ["2C", "8C"])
    expect(page.locator(".card.hinted")).to_have_count(3)
    expect(page.locator(".moment-words")).to_be_focused()

    button(page, "Try again from here").click()
    page.wait_for_url("**/#/game/*")
    assert next_stop(page) == "turn"
    again = current_save(page)
    assert (again["moves"], again["meta"]["assisted"]) == ([], True)
    assert again["meta"]["seats"] == save["meta"]["seats"]
    assert stored(page, "save.test") == save
    zandari_driving.play_move(page, "TC takes 2C 8C")


def test_a_review_can_be_stopped_and_taken_up_again_and_lists_the_worst_first(page, site):
    record = finished_record("hand-and-foot")
    coach = GAMES["hand-and-foot"].coach
    match, verdicts = after(record, 0), []
    for place, (seat, move) in enumerate(record["moves"]):
        if seat == 0 and move != "deal" and (verdict := coach.review(match.view(0), move)):
            verdicts.append((-verdict.cost, place))
        match.play(seat, move)
    worst = sorted(verdicts)[:5]
    assert len(worst) > 1

    open_replay(page, site, finished_save(record))
    expect_position(page, record, 0)
    # Both presses in one go, so that the review cannot finish between them.
    button(page, "Review").evaluate(
        "review => { review.click(); document.querySelector('.dialog-actions button').click(); }"
    )
    expect(page.get_by_role("dialog")).to_contain_text("Stopped after 1 of")
    button(page, "Back to the replay").click()
    button(page, "Next move").click()
    expect_position(page, record, 1)

    button(page, "Review").click()
    expect(page.locator(".moments b")).to_contain_text([f"about {-cost:,.0f} points" for cost, _ in worst])
    page.locator(".moments button").first.click()
    button(page, "Next").click()
    place = worst[1][1]
    expect_cards(page, HAND, after(record, place).view(0)["hand"])
    assert layout_faults(page) == []
    button(page, "Try again from here").click()
    page.wait_for_url("**/#/game/*")
    assert next_stop(page) == "turn"
    assert current_save(page)["moves"] == record["moves"][:place]


def test_a_hint_asked_for_while_python_loads_says_that_it_is_coming_and_comes(page, site):
    open_position(page, site, "zandari", {"hands": [["JC", "5D"], ["KD", "QD"]], "table": ["4S"]})
    assert next_stop(page) == "turn"
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.reload()
    page.get_by_role("button", name="Hint").click()
    expect(status(page)).to_contain_text("Your hint is coming")
    held[0].continue_()
    expect(status(page)).to_contain_text("Hint:")


def test_a_round_is_reviewed_when_it_ends_and_the_game_goes_on(page, site):
    game = cardtable.new_game("zandari", 2, "review", None, {**PRIZE_ON_THE_TABLE, "scores": [0, 0]})
    for seat, move in [(0, "5H"), (1, "TS takes 2C 8C"), (0, "TC"), (1, "KD")]:
        game.play(seat, move)
    open_save(page, site, make_save(game.record()))
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Better:").click()
    expect(button(page, "Done")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("Share|Try again"))).to_have_count(0)
    button(page, "Play on").click()
    expect(page.get_by_role("dialog", name="Hand 1 is over")).to_be_visible()
    assert not current_save(page)["meta"]["assisted"]
