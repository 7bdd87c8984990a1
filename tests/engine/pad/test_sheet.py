"""A pad's totals, checked against counts by hand, and all that it says beside them."""

import json
import random
from itertools import combinations

import pytest

from cardtable.bridge import scoring
from cardtable.games import GAMES
from tests.engine.pad.scorekeeper import FOUR, Scorekeeper


def zandari(names=FOUR[:2], **rules):
    return Scorekeeper("zandari", names, **rules)


def warnings(pad):
    return pad.said(pad.view["rounds"][0]["warnings"])


def test_four_rounds_with_a_correction_agree_with_a_count_by_hand():
    pad = Scorekeeper(
        meld_threes="black",
        threes_bonus=1000,
        need_clean=[1, 2, 3, 4],
        red_three_cost=300,
        black_three_cost=5,
    )
    pad.score({"clean": 2, "dirty": 1, "melded": "340", "went_out": True, "left": "45"}, {"left": "90"})
    # 1000 + 300 + 340 + 100 - 45
    assert pad.totals == [1695, -90]
    pad.score(
        {"clean": 1, "melded": "120+85", "red_threes_left": 2, "black_threes_left": 1, "extra": "100"},
        {"clean": 3, "threes": 1, "dirty": 2, "melded": "1.250", "went_out": True},
    )
    # 500 + 205 - 600 - 5 + 100, and 1500 + 1000 + 600 + 1250 + 100
    assert pad.view["rounds"][1]["points"] == [200, 4450]
    pad.score({"whole": "\u2212215"}, {"whole": "1 020"})
    pad.enter(4, {"dirty": 4, "left": "-35"}, {"melded": "60", "extra": "-50"})
    for worth, count in [(50, 2), (20, 3), (10, 14), (5, 9), (50, 1)]:
        pad.tap("count", 4, 0, "melded", worth, count)
    pad.tap("end", 4)
    # 1200 + 50 + 60 + 140 + 45 - 35
    assert pad.view["rounds"][3]["points"] == [1460, 10]
    assert pad.view["rounds"][3]["cells"][0]["melded"]["counts"] == [1, 3, 14, 9]
    assert (pad.totals, pad.view["in_play"]) == ([3140, 5390], None)
    assert pad.said(pad.view["standing"]) == "Bo and Di won by 2,250."
    pad.enter(3, {"whole": "2,215"})
    assert (pad.totals, pad.view["ahead"]) == ([5570, 5390], [0])


def test_only_the_lines_that_the_rules_score_are_shown_or_taken():
    def keys(pad):
        return [line["key"] for line in pad.view["rounds"][0]["lines"]]

    assert keys(zandari()) == ["cards", "clubs", "two_of_clubs", "ten_of_diamonds", "extra", "whole"]
    assert "sweeps" in keys(zandari(sweep_bonus=1))
    assert "wild" not in keys(Scorekeeper(wild_melds=False))
    assert Scorekeeper(wild_melds=False).enter(1, {"wild": 2}).totals == [0, 0]


def test_the_opening_the_books_and_the_dealer_follow_the_round():
    pad = Scorekeeper(need_clean=[1, 2], need_dirty=1, openings=[50, 90, 120])

    def in_play():
        now = pad.view["in_play"]
        return now["openings"], pad.said([now["deals"], *now["aims"]])

    assert in_play() == ([50, 50], ["Di deals", "To go out: 1 clean book and 1 dirty book"])
    pad.score(5, 0)
    assert in_play() == ([90, 90], ["Ana deals", "To go out: 2 clean books and 1 dirty book"])
    pad.tap("dealer", 2, 2).score(0, 5)
    assert pad.view["in_play"]["dealer"] == 3
    assert (pad.said(pad.view["standing"]), pad.view["ahead"]) == ("The scores are level.", [])


def test_enough_to_open_goes_by_each_sides_total_as_the_round_began():
    def answers(pad):
        return pad.said(scoring.check_opening(pad.text, [(50, 1), (10, 3), (5, 2)]))

    pad = Scorekeeper(target=10_000, openings=[90, 120], opening_scores=[1500])
    assert answers(pad.enter(1, {"whole": "1500"})) == ["Yes: you have 90, and need 90."]
    assert answers(pad.tap("end", 1)) == [
        "Ana and Cy: Not yet: you have 90, which is 30 short of 120.",
        "Bo and Di: Yes: you have 90, and need 90.",
    ]


def test_zandari_ends_at_its_target_with_one_side_ahead():
    pad = zandari(target=5, sweep_bonus=1)
    pad.score(
        {"cards": "27", "clubs": "6", "two_of_clubs": True},
        {"cards": "25", "clubs": "7", "ten_of_diamonds": True, "sweeps": 1},
    )
    assert (pad.totals, warnings(pad)) == ([3, 3], [])
    assert not pad.score(2, 2).view["listing"]["is_finished"]
    assert pad.said(pad.score(1, 4).view["standing"]) == "Bo won by 3."


def test_a_side_that_gives_only_its_total_has_the_rest_of_the_cards():
    assert zandari().score({"cards": "20", "clubs": "7"}, 4).totals == [1, 4]


def test_a_correction_can_take_the_end_away_but_never_a_round():
    pad = zandari().score(5, 0).score(5, 0).score(1, 4)
    assert pad.enter(3, {"whole": "0"}).view["in_play"]["round"] == 4
    assert pad.enter(1, {"whole": "11"}).totals == [16, 4]


def test_the_players_may_stop_and_play_on():
    pad = Scorekeeper().score(100, 300).enter(2, {"whole": "200"}).tap("stop", True)
    assert pad.said(pad.view["standing"]) == "Ana, Cy, Bo and Di share the win."
    assert pad.tap("stop", False).view["in_play"]["round"] == 2
    empty = Scorekeeper().tap("stop", True).view
    assert (empty["listing"]["is_finished"], empty["has_result"]) == (True, False)


def test_every_entry_can_be_undone_and_a_number_in_one_go():
    pad, views = Scorekeeper(), []
    for taps in [
        [("set", 1, 0, "clean", 1)],
        [("set", 1, 0, "clean", 2)],
        [("set", 1, 1, "melded", text) for text in ("1", "12", "12 ", "12+", "12+3")],
        [("count", 1, 1, "melded", 50, 1)],
        [("dealer", 1, 0)],
        [("end", 1)],
        [("stop", True)],
    ]:
        views.append(pad.view)
        for tap in taps:
            pad.tap(*tap)
    for before in reversed(views):
        view = pad.tap("undo").view
        assert (view["rounds"], view["in_play"]) == (before["rounds"], before["in_play"])
    assert (pad.said(view["undone"]), view["can_undo"]) == (
        "Undone: Round 1, Ana and Cy, “Clean books”.",
        False,
    )


def test_a_round_is_ended_once_however_many_tabs_end_it():
    assert Scorekeeper().score(5, 0).tap("end", 1).view["in_play"]["round"] == 2


@pytest.mark.parametrize(
    ("ours", "theirs", "warning"),
    [
        ({"went_out": True}, {"went_out": True}, "More than one side went out."),
        ({"went_out": True, "clean": 1}, {}, "Ana and Cy went out without the books that are needed."),
        ({"clean": 2, "dirty": 1, "melded": "115"}, {}, "those books come to at least 120 points."),
        ({"sevens": 2, "clean": 1}, {}, "“Clean books” should be at least 2"),
        ({"melded": "85 120"}, {}, "more points than all the cards are worth"),
    ],
)
def test_what_is_unlikely_is_scored_with_a_warning(ours, theirs, warning):
    pad = Scorekeeper(sevens_bonus=1000).enter(1, ours, theirs)
    assert warning in " ".join(warnings(pad))
    assert pad.totals[0] > 0


def test_books_that_are_also_clean_books_come_straight_under_those():
    pad = Scorekeeper(sevens_bonus=1000, meld_threes="black", threes_bonus=200)
    assert list(pad.sheet.entries.lines(1))[:4] == ["clean", "sevens", "threes", "dirty"]


def test_what_may_be_still_to_come_is_missed_only_when_the_round_ends():
    pad = zandari().enter(1, {"cards": "27", "clubs": "13", "two_of_clubs": True, "ten_of_diamonds": True})
    assert warnings(pad) == []
    assert warnings(pad.copy().enter(1, {}, {"cards": "26"})) == ["That makes 53 cards, not 52."]
    assert warnings(pad.tap("end", 1)) == ["That makes 27 cards, not 52.", "Nothing is entered for Bo."]


def test_what_cannot_be_read_counts_for_nothing_and_says_where_it_is():
    pad = Scorekeeper(openings=[50]).score({"melded": "100", "left": "20-50"}, {"left": "5"})
    assert (pad.totals, pad.view["has_result"]) == ([100, -5], False)
    problems = pad.said(pad.view["rounds"][0]["problems"])
    assert problems == ["Ana and Cy, “Cards left”: This line cannot be below zero."]


def test_the_sheet_as_text_and_as_cells():
    pad = Scorekeeper(names=FOUR[:2]).score({"clean": 2, "melded": "340"}, -90).score(10, 20)
    sheet = scoring.write_sheet(pad.text)
    assert pad.said(sheet["text"]) == [
        "Hand and Foot",
        "Round 1 — Ana: 1,340. Bo: -90.",
        "Round 2 — Ana: 10. Bo: 20.",
        "Total — Ana: 1,350. Bo: -70.",
        "Ana leads by 1,420.",
    ]
    cells = pad.said(sheet["cells"])
    assert cells[:2] == [["Hand and Foot", "Scored for", "Ana", "Bo"], ["Round 1", "Clean books", 1000, 0]]
    assert cells[-2:] == [["Round 2", "This round", 10, 20], ["Round 2", "Total", 1350, -70]]


@pytest.mark.parametrize("players", [4, 6, 8])
def test_rotating_gives_everyone_every_partner_once(players):
    pad, pairs = Scorekeeper(names="ABCDEFGH"[:players]).score(*[5] * (players // 2)), []
    assert scoring.next_pad(pad.text, False)["names"] == pad.record["names"]
    for _ in range(players - 1):
        pad.record = scoring.next_pad(pad.text, True)
        pairs += [tuple(sorted(side["names"])) for side in pad.view["listing"]["sides"]]
    assert (sorted(pairs), pad.record["taps"]) == (list(combinations("ABCDEFGH"[:players], 2)), [])


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.scorer])
def test_no_taps_in_any_order_spoil_a_pad(game):
    pick = random.Random(game).choice
    for players in GAMES[game].players:
        pad = Scorekeeper(game, [""] * players)
        keys = [line["key"] for line in pad.view["rounds"][0]["lines"]]
        for _ in range(40):
            for _ in range(5):
                number, side = pick(range(-1, 7)), pick(range(-1, 4))
                cell, value = (number, side, pick([*keys, "?"])), pick([-1, 2, 10**30, True, "", "-7", "9x"])
                others = [("end", number), ("dealer", number, side), ("stop", pick([True, False])), ("undo",)]
                pad.tap(*pick([("set", *cell, value), ("count", *cell, 5, side), pick(others)]))
            json.dumps([pad.view, scoring.write_sheet(pad.text)])
