"""A roster's learners. A file with any doubtful row is refused whole, with every such row named."""

import re
from collections.abc import Mapping
from dataclasses import astuple, dataclass

from graders.messages import Message, Problem, say
from graders.text import clip
from labapp import fields

from . import table
from .headings import meaning_of
from .layout import Layout, at, layout_of

MAX_LEARNERS, MAX_REPORTED = 5000, 20
_EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uff66-\uff9f]")
_ROUNDED = re.compile(r"\d([.,]\d+)?[Ee]\+\d+")
# Rows that platforms and people add to a list, and that are nobody.
_NOBODY = re.compile(
    r"(?i)#|(points possible|manual posting|student, test|test student|\(read only\))$"
    r"|(total|count|generated|exported|printed|end of|итого|всего|gesamt|summe)\b"
    r"|合計|以上|計\W|\d+ (rows|records|students)"
)


@dataclass(frozen=True)
class Learner:
    email: str
    name: str = ""
    student_id: str = ""
    group_name: str = ""


@dataclass(frozen=True)
class Roster:
    learners: list[Learner]
    notes: list[Message]


class BadRoster(Problem):
    def __init__(self, causes: list[Message]) -> None:
        more = [say("Further rows with problems: {count}.", count=len(causes) - MAX_REPORTED)]
        self.causes = causes[:MAX_REPORTED] + (more if len(causes) > MAX_REPORTED else [])
        super().__init__(say("Nothing was imported. Fix these rows, and try again."))

    def __str__(self) -> str:
        return "\n".join(map(str, [self.message, *self.causes]))


def read(data: bytes, encoding: str | None = None) -> Roster:
    cells = table.read(data, encoding)
    layout, notes, causes = layout_of(cells.rows), [cells.note] if cells.note else [], []
    if len(layout.body) > MAX_LEARNERS:
        raise Problem(say("A roster can have at most {count} learners.", count=MAX_LEARNERS))
    found: dict[str, tuple[int, Learner]] = {}
    holders: dict[str, int] = {}
    for number, row in layout.body:
        if _is_nobody(layout, row):
            notes.append(say("Row {row} is not a learner, and is left out.", row=number))
            continue
        try:
            if cells.delimited:
                _require_whole(layout, row)
            learner = _learner(layout.columns, row)
            first, twin = found.setdefault(learner.email, (number, learner))
            if twin != learner:
                raise Problem(say("{email} is in row {row} too, with other details.", email=learner.email, row=first))
            if learner.student_id and (other := holders.setdefault(learner.student_id, first)) != first:
                raise Problem(
                    say("The id {id} is in row {row} too, with another address.", id=learner.student_id, row=other)
                )
            if first != number:
                notes.append(say("Row {row} repeats row {first}, and is left out.", row=number, first=first))
        except Problem as problem:
            causes.append(say("Row {row}: {cause}", row=number, cause=problem.message))
    if causes:
        raise BadRoster(causes)
    if not found:
        raise Problem(say("No column has email addresses, so nobody can be imported."))
    unused = [say("Columns that are not used: {names}.", names=clip(fields.tidy(", ".join(layout.unused)), 300))]
    return Roster([learner for _, learner in found.values()], (unused if layout.unused else []) + notes[:MAX_REPORTED])


def _is_nobody(layout: Layout, row: list[str]) -> bool:
    if any("@" in cell for cell in row):
        return False
    header_again = bool(layout.header) and [meaning_of(c) or c for c in row] == [
        meaning_of(c) or c for c in layout.header
    ]
    return header_again or bool(_NOBODY.match(next(filter(None, row))))


def _require_whole(layout: Layout, row: list[str]) -> None:
    if any("\n" in cell and "@" in cell.partition("\n")[2] for cell in row):
        raise Problem(say("A cell runs on into the next rows. Is a quotation mark missing?"))
    if layout.header and any(row[len(layout.header) :]):
        raise Problem(say("It has more cells than the header. Put a name that has a comma in quotation marks."))


def _learner(columns: Mapping[str, int], row: list[str]) -> Learner:
    cell = {meaning: fields.tidy(at(row, index)) for meaning, index in columns.items()}
    if not cell["email"]:
        raise Problem(say("The email address is missing."))
    if _ROUNDED.fullmatch(student_id := cell.get("student_id", "")):
        raise Problem(say("A spreadsheet has rounded the id to {id}. Format that column as text.", id=student_id))
    beside = re.fullmatch(r'"?([^<>@"]*)"? *<.*>', cell["email"])
    name = _name(cell) or (beside[1].strip() if beside else "")
    return checked(
        Learner(table.address_in(cell["email"]) or cell["email"], name, student_id, cell.get("group_name", ""))
    )


def _name(cell: Mapping[str, str]) -> str:
    whole, given, family = (cell.get(part, "") for part in ("name", "given", "family"))
    if whole and not (given and family):  # "Name" beside "Surname" or "Vorname" is the other half
        if (given or family).casefold() in whole.casefold():
            return whole
        given, family = given or whole, family or whole
    parts = [family, given] if _EAST_ASIAN.search(family) else [given, cell.get("middle", ""), family]
    return " ".join(filter(None, parts))


def checked(learner: Learner) -> Learner:
    labels = (say("The name"), say("The id"), say("The group"))
    details = (fields.line(text, label, False) for text, label in zip(astuple(learner)[1:], labels, strict=True))
    return Learner(fields.email(learner.email), *details)
