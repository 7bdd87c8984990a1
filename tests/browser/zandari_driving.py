"""Plays Zandari's table."""

import cardtable
from tests.browser.driving import card, current_save, wait_for_moves

CROWDED = {
    "hands": [
        ["TC", "7S", "QH", "JD"],
        ["KS", "2H", "3H", "9H"],
        ["JH", "4H", "5H", "6H"],
        ["8H", "AH", "KH", "QD"],
    ],
    "table": ["TH", "9S", "8D", "7C", "6D", "5S", "4C", "3D", "2S", "AC", "QS", "KD"],
    "captured": [["2C", "TD", "3C", "5C"], ["6C", "4D"]],
    "stock": ["8C", "9C", "JC", "QC", "KC", "AD", "2D", "5D", "7D", "9D", "7H", "AS", "3S", "4S", "6S", "8S"],
    "scores": [10, 7],
}


def click(target):
    target.click()


def play_move(page, move, press=click):
    """Chooses the card, picks what it takes until the move is made, and confirms it if need be."""
    save = current_save(page)
    game = cardtable.load(save)
    played, *takes = move.replace("takes", "").split()
    outcomes = [set(each.split()[2:]) for each in game.legal_moves(game.to_move[0]) if each[:2] == played]
    press(card(page, "hand", played))
    if len(outcomes) > 1:
        for taken in takes:
            press(card(page, "table", taken))
    if len(outcomes) == 1 or not takes or any(set(takes) < outcome for outcome in outcomes):
        press(card(page, "hand", played))
    wait_for_moves(page, len(save["moves"]) + 1)


def play_turn(page, press=click):
    game = cardtable.load(current_save(page))
    play_move(page, game.legal_moves(game.to_move[0])[-1], press)
