"""A gradebook as CSV, xlsx or JSON. What people typed stays text in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from labapp import fields
from labapp.rounding import rounded

from .clock import local
from .gradebook import Row
from .models import Assignment, Cohort, Member
from .roster.table import FORMULA_START

FORMAT = 1
WHO = ("email", "name", "id", "group")
Cell = str | float | None


def _rounded(percent: float | None) -> float | None:
    return None if percent is None else rounded(percent)


def who(member: Member) -> list[Cell]:
    return [member.email, member.full_name, member.student_id, member.group_name]


def titles_of(assignments: Sequence[Assignment], taken: Sequence[str]) -> list[str]:
    """All different, and none of them one of the other headings."""
    titles: list[str] = []
    for assignment in assignments:
        title = fields.tidy(assignment.title)
        while title.casefold() in map(str.casefold, (*taken, *titles)):
            title = f"{title} #{assignment.id}"
        titles.append(title)
    return titles


def _table(assignments: Sequence[Assignment], rows: Iterable[Row]) -> Iterator[list[Cell]]:
    yield [*WHO, *titles_of(assignments, [*WHO, "total"]), "total"]
    for row in rows:
        yield [*who(row.member), *(_rounded(score.percent) for score in row.scores), _rounded(row.total)]


def csv_of(table: Iterable[Sequence[Cell]], quoted: bool = False) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""

    def cell(value: Cell) -> str:
        if isinstance(value, str):
            # Where the list separator is a semicolon, Excel starts a cell there, quotes or not.
            return re.sub(rf"(^|;)(?=['\" ]*{FORMULA_START})", r"\1'", value)
        return "" if value is None else f"{value:g}"

    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL).writerows(map(cell, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_csv(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    return csv_of(_table(assignments, rows))


def as_xlsx(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    import openpyxl  # slow to load, and seldom needed
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Gradebook")
    sheet.freeze_panes = "C2"
    sheet.sheet_format.defaultColWidth = 16
    for letter in "AB":
        sheet.column_dimensions[letter].width = 32

    def text(value: str) -> object:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in _table(assignments, rows):
        sheet.append([(text(value) if value else None) if isinstance(value, str) else value for value in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _time(moment: datetime | None, cohort: Cohort) -> str | None:
    return local(moment, cohort).isoformat(timespec="seconds") if moment else None


def described(cohort: Cohort) -> dict[str, Any]:
    return {"id": cohort.id, "name": cohort.name, "time_zone": cohort.time_zone}


def as_json(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    def learner(row: Row) -> dict[str, Any]:
        scores = [
            {
                "assignment": each.id,
                "score": _rounded(score.percent),
                "late": score.late,
                "overridden": score.overridden,
                "provisional": score.provisional,
            }
            for each, score in zip(assignments, row.scores, strict=True)
        ]
        return {**dict(zip(WHO, who(row.member), strict=True)), "scores": scores, "total": _rounded(row.total)}

    listed = [
        {name: getattr(each, name) for name in ("id", "title", "items", "weight")}
        | {"opens_at": _time(each.opens_at, cohort), "due_at": _time(each.due_at, cohort)}
        for each in assignments
    ]
    book = {"format": FORMAT, "cohort": described(cohort), "assignments": listed, "learners": list(map(learner, rows))}
    return json.dumps(book, ensure_ascii=False).encode() + b"\n"


WRITERS: dict[str, Callable[[Cohort, Sequence[Assignment], Iterable[Row]], bytes]] = {
    "csv": as_csv,
    "xlsx": as_xlsx,
    "json": as_json,
}
