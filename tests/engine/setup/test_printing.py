"""The page of rules and the blank score sheet."""

import pytest

from cardtable.core.english import english
from cardtable.games import GAMES
from cardtable.setup.links import read_deal
from tests.engine.test_bridge import call

GAME = "hand-and-foot"
#: As much as a page ever has to say.
ELABORATE = dict(
    pair.split("=")
    for pair in [
        "name=WWWWWWWWW_WWWWWWWWW_WWWWWWWWW_WWWWWWWWW_",
        "players=8",
        "decks=16",
        "jokers=3",
        "target=100000",
        "knee_size=13",
        "openings=50,60,70,80,90,100,110,120,130,140,150,400",
        "hand_size=15",
        "foot_size=13",
        "team_size=4",
        "opening_scores=1000,2000,3000,4000,5000,10000,20000,30000,40000,50000,90000",
        "first_discard=ordinary",
        "draw=1,2,3,4,5,1,2,3,4,5,1,2",
        "pickup=0,1,2,3,4,5,6,7,8,9,all,7",
        "take_with=any",
        "wild_freezes=true",
        "min_pile=3",
        "open_before_pickup=true",
        "take_wilds=true",
        "reshuffle=true",
        "max_wilds=2",
        "naturals_per_wild=2",
        "min_naturals=4",
        "add_to_books=true",
        "take_onto_books=true",
        "wilds_on_books=true",
        "max_wilds_on_books=true",
        "wilds_spoil_books=true",
        "need_clean=1,2,3,4,5,1,2,3,4,5,1,2",
        "need_dirty=2,3,4,5,1,2,3,4,5,1,2,3",
        "need_wild=0,1,0,1,0,1,0,1,0,1,0,1",
        "need_sevens=1",
        "need_fives=1",
        "final_discard=forbidden",
        "partner_in_foot=true",
        "ask_partner=true",
        "lay_red_threes=true",
        "red_three_bonus=150",
        "red_three_set_bonus=300",
        "meld_threes=black",
        "unfinished_threes_cost=true",
        "threes_bonus=1000",
        "red_three_cost=500",
        "black_three_cost=5",
        "ten_points_from=8",
        "clean_bonus=700",
        "dirty_bonus=350",
        "wild_bonus=2500",
        "sevens_bonus=4500",
        "fives_bonus=2500",
        "unfinished_wild_cost=1000",
        "going_out_bonus=100,200,300,400,500,600,700,800,900,1000,2000,5000",
    ]
)
PRESETS = [(game, each.name) for game, spec in GAMES.items() if spec.scorer for each in spec.presets]


def sheets(game=GAME, **query):
    return call("write_sheets", game=game, query=query)["ok"]


def lines(table):
    return [" | ".join(english(cell) for cell in row if cell) for row in (table["head"], *table["rows"])]


def prose(written):
    return " ".join(english(text) for section in written["sections"] for text in section["paragraphs"])


def test_a_clubs_page_has_its_rounds_in_a_table_and_not_in_sentences():
    written = sheets(openings="50,90,120", need_clean="1,2,3", pickup="0,all", meld_threes="black")
    assert lines(*written["rounds"]) == [
        "Round | 1 | 2 | 3",
        "Points to open | 50 | 90 | 120",
        "Taking discards | None | All | All",
        "Clean books to go out | 1 | 2 | 3",
        "Dirty books to go out | 1 | 1 | 1",
    ]
    assert "Black threes meld" in prose(written)
    assert "Round 1" not in prose(written)
    assert "take a meld back" not in prose(written)
    assert lines(written["points"][0])[-1] == "Threes in a meld | 5"


def test_openings_that_follow_the_total_are_not_called_rounds():
    assert lines(*sheets(preset="to-10000")["rounds"]) == [
        "Your side's total | At first | From 2,500 | From 5,000 | From 7,500",
        "Points to open | 50 | 90 | 120 | 150",
    ]


def test_only_points_that_can_be_scored_are_listed():
    written = sheets(preset="rising", threes_bonus="900", going_out_bonus="100,200")
    assert [line.replace("\u2212", "-") for line in lines(written["points"][1])[1:]] == [
        *("Clean book | 500", "Dirty book | 300"),
        *("Cost of a red three | -500", "Cost of a black three | -5"),
    ]
    (table,) = written["scores"]
    assert [line.replace("\u2212", "-") for line in lines(table)[1:]] == [
        *("Names", "Clean books (500 each)", "Dirty books (300 each)", "Going out (100/200)", "Cards melded"),
        *("Cards left (subtract)", "Red threes left (-500 each)", "Black threes left (-5 each)"),
        *("Anything else", "This round", "Total so far"),
    ]
    assert (english(table["head"][2]), len(table["rows"][0])) == ("Round 2 (90 to open)", 1 + 4 * 2)


def test_a_game_that_may_outlast_the_page_has_no_round_numbers():
    for written in (sheets(preset="to-10000"), sheets(players="7", decks="10"), sheets("zandari")):
        assert {english(each)[-1] for table in written["scores"] for each in table["head"][1:]} == {"_"}


@pytest.mark.parametrize(
    ("game", "query"), [*((g, {"preset": name}) for g, name in PRESETS), (GAME, ELABORATE)]
)
def test_the_code_opens_the_same_rules_and_every_table_is_square(game, query):
    written = sheets(game, **query)
    given, linked = ({k: v for k, v in each.items() if k != "name"} for each in (query, written["link"]))
    assert read_deal(GAMES[game], linked) == read_deal(GAMES[game], given)
    for table in (*written["rounds"], *written["points"], *written["scores"]):
        (width,) = {len(row) - 1 for row in table["rows"]}
        assert width % (len(table["head"]) - 1) == 0


def test_rules_that_cannot_be_played_are_refused():
    assert call("write_sheets", game=GAME, query={"players": "8", "decks": "2"})["error"]["kind"] == "bad"
