"""The words that clubs' sheets use for each option. Only the form's search reads them."""

from dataclasses import replace

from cardtable.core.options import Option
from cardtable.core.words import sense

_BY_ROUND = sense("words to search by", "changes by round, each round, rising")

_SYNONYMS = {
    sense(
        "words to search by", "opening, initial meld, first meld, minimum count, go down"
    ): "openings opening_scores",
    sense("words to search by", "winning score, target, game ends"): "target",
    sense("words to search by", "partners, partnerships, singles"): "team_size",
    sense("words to search by", "packs"): "decks",
    sense("words to search by", "deal, dealt"): "hand_size knee_size foot_size",
    sense("words to search by", "upcard"): "first_discard",
    sense("words to search by", "pick up the discard pile, pickup, buy the pack"): (
        "pickup take_with min_pile open_before_pickup take_wilds take_onto_books"
    ),
    sense("words to search by", "frozen"): "wild_freezes",
    sense("words to search by", "draw pile, talon"): "draw reshuffle",
    sense("words to search by", "wild cards, deuces, twos, 2s, jokers"): (
        "max_wilds naturals_per_wild min_naturals wilds_may_equal wild_melds wilds_on_books take_wilds"
    ),
    sense("words to search by", "red book, natural canasta, pure pile, clean"): ("need_clean clean_bonus"),
    sense("words to search by", "black book, mixed canasta, unnatural pile, dirty"): (
        "need_dirty dirty_bonus"
    ),
    sense("words to search by", "wild book, wild canasta, wild pile"): (
        "need_wild wild_bonus wild_melds unfinished_wild_cost"
    ),
    sense(
        "words to search by", "closed book, completed canasta"
    ): "add_to_books take_onto_books max_wilds_on_books",
    sense("words to search by", "canasta of sevens, 7s"): "need_sevens sevens_bonus",
    sense("words to search by", "canasta of fives, 5s"): "need_fives fives_bonus",
    sense("words to search by", "red threes, red 3s, treys"): (
        "lay_red_threes red_three_bonus red_three_set_bonus red_three_cost"
    ),
    sense("words to search by", "black threes, black 3s, treys"): (
        "meld_threes unfinished_threes_cost threes_bonus black_three_cost"
    ),
    sense("words to search by", "going out, go out"): (
        "need_clean need_dirty need_wild final_discard partner_in_foot ask_partner going_out_bonus"
    ),
    sense("words to search by", "final discard, floating"): "final_discard",
    sense("words to search by", "permission"): "ask_partner",
    sense("words to search by", "card values, eights, nines, 8s, 9s"): "ten_points_from",
    sense("words to search by", "bonus, points, score"): (
        "clean_bonus dirty_bonus wild_bonus sevens_bonus fives_bonus threes_bonus "
        "red_three_bonus red_three_set_bonus going_out_bonus"
    ),
    sense("words to search by", "penalty, minus points"): (
        "red_three_cost black_three_cost unfinished_threes_cost unfinished_wild_cost"
    ),
}


def with_synonyms(option: Option) -> Option:
    own = [words for words, names in _SYNONYMS.items() if option.name in names.split()]
    return replace(option, also_called=(*own, _BY_ROUND) if option.by_round else tuple(own))
