"""Operations that write a file for another program."""

from cardtable.core.spreadsheet import Cell, as_csv


def write_spreadsheet(rows: list[list[Cell]], has_decimal_comma: bool) -> str:
    """The page words the cells."""
    return as_csv(rows, has_decimal_comma=has_decimal_comma)
