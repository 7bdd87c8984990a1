"""The file that Excel and Numbers are given."""

import csv
import io

import pytest

from cardtable.core.spreadsheet import as_csv


def test_accents_quotes_and_numbers_are_kept():
    text = as_csv([["Đorđe", 'Ann "A", Jr', -300, None], ["Mary-Jo", 0]], has_decimal_comma=False)
    assert text.encode() == b"\xef\xbb\xbf" + 'Đorđe,"Ann ""A"", Jr",-300,\r\nMary-Jo,0\r\n'.encode()


def test_where_a_comma_marks_decimals_semicolons_part_the_cells():
    assert as_csv([["Ana", 2]], has_decimal_comma=True) == "\ufeffAna;2\r\n"


@pytest.mark.parametrize("has_decimal_comma", [False, True])
@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\uff1d1", "A;=1", "A,=1", 'A;"=1']
)
def test_no_name_becomes_a_formula_whichever_separator_is_expected(name, has_decimal_comma):
    text = as_csv([[1, name]], has_decimal_comma=has_decimal_comma)
    for separator in ",;":
        for row in csv.reader(io.StringIO(text), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@\uff1d")) for cell in row)
