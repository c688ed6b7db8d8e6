"""A roster's cells, from delimited text, a workbook or an HTML table. The file's name does not matter."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import islice
from typing import Any
from urllib.parse import unquote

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
END_OF_LINE = "End-of-Line Indicator"
FORMULA_START = "[-=+@＝＋－＠]"

Rows = list[tuple[int, list[str]]]
"""Those that are not blank, each with its number as a spreadsheet shows it."""


@dataclass(frozen=True)
class Table:
    rows: Rows
    notes: Sequence[Message] = ()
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
    if re.match(r"(?is)\s*<(!doctype|html|table|meta|head|\?xml).*?<t[dh]\b", text):
        return Table(_HtmlTable(text).rows, [note], delimited=False)
    rows = _without_marks(_delimited(plain_lines(text).rstrip("\x1a")))
    if listed := _address_list(rows):
        return Table(listed, [note, say("It is a list of addresses, and each counts as a row.")])
    return Table(rows, [note])


def _without_marks(rows: Rows) -> Rows:
    """Brightspace puts "#" before ids and user names, and at the end of each row."""
    if not rows or not {END_OF_LINE.casefold(), "orgdefinedid"} & set(map(str.casefold, rows[0][1])):
        return rows
    unmarked = ((number, [cell.removeprefix("#") for cell in cells]) for number, cells in rows)
    return [(number, cells) for number, cells in unmarked if any(cells)]


def _address_list(rows: Rows) -> Rows:
    """As pasted from a mail program: several on a line. Two full columns of them are a table instead."""
    lines = [[part for cell in cells if cell for part in _addresses_in(cell)] for _, cells in rows]
    entries, widths = [part for line in lines for part in line], set(map(len, lines))
    addresses = sum(bool(address_in(part)) for part in entries)
    if len(lines) == 1:
        is_list = addresses > 1
    else:
        is_list = max(widths, default=0) > 1 and widths != {2} and 4 * addresses > 3 * len(entries)
    if not is_list:
        return []
    return [(number, [part]) for number, part in enumerate(entries, 1)]


def _addresses_in(cell: str) -> list[str]:
    parts = re.split(r"[\s,;]+", cell.strip(",;"))
    return parts if all("@" in part for part in parts) else [cell]


class _HtmlTable(HTMLParser):
    """Some registrars' systems save a web page under the name .xls."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._rows: list[list[list[str]]] = []
        self._linked: dict[int, str] = {}
        self._in_cell = False
        self.feed(text)
        if len(self._rows) > MAX_ROWS:
            raise _too_long()
        cleaned = ([_unwrapped(fields.tidy("".join(cell))) for cell in row[:MAX_COLUMNS]] for row in self._rows)
        self.rows = [(number, cells) for number, cells in enumerate(cleaned, 1) if any(cells)]
        unwritten = [(n, cells) for n, cells in self.rows if n in self._linked and not any(map(address_in, cells))]
        if unwritten and len(unwritten) == len(self._linked):  # the link is an icon, a name or the word "Email"
            width = max(len(cells) for _, cells in self.rows)
            for number, cells in unwritten:
                cells[:] = ["" if (meaning_of(cell) or [""])[0] == "email" else cell for cell in cells]
                cells += [*[""] * (width - len(cells)), self._linked[number]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and self._in_cell:
            if address := address_in(unquote(dict(attrs).get("href") or "").partition("?")[0]):
                self._linked.setdefault(len(self._rows), address)
        elif tag == "tr":
            self._rows.append([])
        elif tag in ("td", "th") and self._rows:
            self._rows[-1].append([])
        self._in_cell = bool(self._rows and self._rows[-1]) and (self._in_cell or tag in ("td", "th"))
        self.handle_data(" " * (tag == "br"))

    def handle_endtag(self, tag: str) -> None:
        self._in_cell = self._in_cell and tag not in ("td", "th", "tr", "table")

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self._rows[-1][-1].append(data)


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
        sum(bool(address_in(cell)) for _, cells in rows[:200] for cell in cells),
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
    lists = lists or {title: rows for title, rows in sheets.items() if rows}  # of logins
    headed = {title: rows for title, rows in lists.items() if _fit(rows)[1]}
    if len(lists := headed or lists) > 1:
        raise Problem(say("Several sheets could be the list: {names}. Save one by itself.", names=", ".join(lists)))
    title, rows = next(iter(lists.items()), ("", []))
    return Table(rows, [say('The sheet "{name}" was read.', name=title)] * (len(sheets) > 1), delimited=False)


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
