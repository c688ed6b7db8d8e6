"""A roster's cells, from delimited text or a workbook. The content says which it is, and the file's name does not."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from itertools import islice
from typing import Any

import charset_normalizer

from graders.messages import Message, Problem, say
from graders.text import plain_lines
from labapp import fields

from .headings import meaning_of

MAX_BYTES, MAX_UNPACKED, MAX_ROWS, MAX_COLUMNS = 2 << 20, 20 << 20, 12_000, 500
SEPARATORS = ",;\t|"
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp932": "Shift_JIS",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp866": "DOS Cyrillic",
    "mac-roman": "Mac Roman",
}
"""Those that the form offers, with the names that people know them by."""
DETECTED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1251", "cp1252"]
FORMULA_START = "[-=+@＝＋－＠]"

Rows = list[tuple[int, list[str]]]
"""Those that are not blank, each with its number as a spreadsheet shows it."""


@dataclass(frozen=True)
class Table:
    rows: Rows
    note: Message | None = None
    delimited: bool = True


def address_in(cell: str) -> str | None:
    return fields.email_or_none(re.sub(r"(?i)^mailto:|^[^<>@]*<(?=.*>$)|>$", "", cell)) if len(cell) < 500 else None


def read(data: bytes, encoding: str | None = None) -> Table:
    if len(data) > MAX_BYTES:
        raise Problem(say("The file is larger than {size} MiB.", size=MAX_BYTES >> 20))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Problem(say("This is an old .xls workbook, or one with a password. Save it as xlsx or CSV."))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _workbook(data)
    text, codec = _text(data, encoding)
    name = ENCODINGS.get(codecs.lookup(codec).name, codec.upper().replace("_", "-"))
    note = say("The file was read as {name}. If the names look wrong, name its encoding.", name=name)
    return Table(_delimited(plain_lines(text).rstrip("\x1a")), note)


def _text(data: bytes, encoding: str | None) -> tuple[str, str]:
    """With the encoding that was used."""
    if encoding:
        try:
            return data.decode(encoding), encoding
        except (UnicodeError, LookupError):
            raise Problem(say("The file is not in the encoding {name}.", name=encoding[:40])) from None
    # Names are not prose, and the library can rank a few accented ones lower as UTF-8 than as nonsense in cp932.
    matches = charset_normalizer.from_bytes(data, cp_isolation=DETECTED, threshold=0.5)
    if (found := min(matches, key=lambda match: match.encoding != "utf_8", default=None)) is None:
        raise Problem(
            say("This is not a CSV, TSV or xlsx file, or its encoding is unclear. Name it, or save as CSV UTF-8.")
        )
    return str(found), found.encoding


def _too_long() -> Problem:
    return Problem(say("The file has more than {count} rows.", count=MAX_ROWS))


def _delimited(text: str) -> Rows:
    if text.rstrip().count("\n") > MAX_ROWS:
        raise _too_long()
    stated = re.match(r'(?i)"?sep=(.)"?[^\w\n]*\n', text)
    text = text[stated.end() - 1 :] if stated else text
    tables = [_split(text, separator) for separator in (stated[1] if stated else SEPARATORS)]
    return max(tables, key=_fit)


def _split(text: str, separator: str) -> Rows:
    rows, number = [], 0
    try:
        for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1):
            if any(cleaned := [_unwrapped(cell) for cell in cells[:MAX_COLUMNS]]):
                rows.append((number, cleaned))
    except (csv.Error, ValueError):
        raise Problem(
            say("Row {row} has a cell that does not end. Is a quotation mark missing?", row=number + 1)
        ) from None
    return rows


def _fit(rows: Rows) -> tuple[int, int, int]:
    """The right separator is the one that frees the most addresses, and then the most headings."""
    return (
        sum(any(map(address_in, cells)) for _, cells in rows[:200]),
        max((sum(meaning_of(cell) is not None for cell in cells) for _, cells in rows[:30]), default=0),
        min((len(cells) for _, cells in rows[-3:]), default=0),
    )


def _unwrapped(cell: str) -> str:
    """Without the tricks that keep a spreadsheet from reading a cell as a number or a formula."""
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return re.sub(rf"^'(?=\d+$)|(?<![^;])'(?=['\" ]*{FORMULA_START})", "", cell) if "'" in cell else cell


def _workbook(data: bytes) -> Table:
    import openpyxl  # slow to load, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise Problem(say("Unpacked, the workbook is larger than {size} MiB.", size=MAX_UNPACKED >> 20))
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it does not know
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {sheet.title: _cells(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except Problem:
        raise
    except Exception as error:  # the library lets out whatever zipfile and the XML parser raise
        raise Problem(
            say("This is a ZIP file but not an xlsx workbook, or it is damaged. Save the list as xlsx or CSV.")
        ) from error
    lists = {title: rows for title, rows in sheets.items() if any(address_in(c) for _, cells in rows for c in cells)}
    headed = {title: rows for title, rows in lists.items() if _fit(rows)[1]}
    if len(lists := headed or lists) > 1:
        raise Problem(say("Several sheets have email addresses: {names}. Save one by itself.", names=", ".join(lists)))
    title, rows = next(iter(lists.items()), ("", []))
    return Table(rows, say('The sheet "{name}" was read.', name=title) if len(sheets) > 1 else None, delimited=False)


def _cells(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs state the wrong size
    rows = []
    for number, row in enumerate(islice(sheet.iter_rows(), 1 << 20), 1):
        if any(cells := [_shown(cell) for cell in row[:MAX_COLUMNS]]):
            rows.append((number, cells))
            if number > MAX_ROWS:
                raise _too_long()
    return rows


def _shown(cell: Any) -> str:
    """A number with the format 00000 is shown with its leading zeros, and means them."""
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        if abs(value) >= 1e15:  # a spreadsheet keeps only 15 digits
            return f"{value:E}"
        return str(int(value)).zfill(len(cell.number_format) if re.fullmatch("0+", cell.number_format or "") else 0)
    return "" if value is None else str(value).strip()
