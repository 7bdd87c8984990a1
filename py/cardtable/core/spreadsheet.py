"""Rows of cells as a CSV file that Excel and Numbers open rightly."""

import csv
import io
import re
from collections.abc import Iterable

Cell = str | int | None

#: A spreadsheet that expects another separator starts a cell there, in spite of any quotes.
_FORMULA = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')
#: Without it, Excel does not read the file as UTF-8.
_BYTE_ORDER_MARK = "\ufeff"


def as_csv(rows: Iterable[Iterable[Cell]], *, has_decimal_comma: bool) -> str:
    """Where a comma marks decimals, Excel expects semicolons between cells. No text can become a formula."""
    file = io.StringIO()
    csv.writer(file, delimiter=";" if has_decimal_comma else ",").writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return _BYTE_ORDER_MARK + file.getvalue()
