"""Typed numbers and sums."""

import pytest

from cardtable.core.english import english
from cardtable.pad.amounts import read_amount

MEANINGS = {
    1250: ["1250", "1,250", "1.250", "1 250", "1\u00a0250", "1\u202f250", "1\u2019250", " +1250\n", "01250"],
    205: ["120+85", "120 + 85", "300-95", "300 + -95", "4\u00d750+5", "4x50 + 1*5", "\uff12\uff10\uff15"],
    -90: ["-90", "\u221290", "\u201390", "\u2014 90", "\u200e\u221290", "\uff0d90", "10-100"],
    2500: ["1,250+1.250"],
    0: ["", "  ", "0", "-0"],
}


@pytest.mark.parametrize(("value", "text"), [(value, text) for value in MEANINGS for text in MEANINGS[value]])
def test_it_means_what_it_looks_like(value, text):
    amount = read_amount(text)
    assert (amount.value, amount.problem) == (value, None)


@pytest.mark.parametrize(
    "text",
    [
        "12.5",
        "1,25",
        "0.250",
        "120 85",
        "1,250.000",
        "abc",
        "1e3",
        "5--5",
        "2\u00d7",
        "2\u00d72\u00d72",
        "5²",
        "1_000",
    ],
)
def test_nothing_else_is_guessed_at(text):
    amount = read_amount(text)
    assert amount.value == 0
    assert english(amount.problem) == f"“{text}” is not a whole number or a sum, such as 120+85."


@pytest.mark.parametrize(
    ("text", "why"),
    [("120+", "after the sign"), ("-", "after the sign"), ("120 185", "plus sign"), ("9" * 5000, "too long")],
    ids=lambda text: text[:15],
)
def test_what_is_unfinished_or_too_much_says_so(text, why):
    assert why in english(read_amount(text).problem)
