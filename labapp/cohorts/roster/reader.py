"""A roster's learners. Each row is a learner, is left out with a note, or is doubtful, which refuses the whole file."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from graders.messages import Message, Problem, say
from graders.text import clip
from labapp import fields

from . import table
from .layout import Layout, at, layout_of, meanings_in
from .rows import Learner, Row, RowReader, shown

MAX_LEARNERS, MAX_REPORTED = 5000, 20
_NO_ADDRESSES = say("No column has email addresses, so nobody can be imported.")


@dataclass(frozen=True)
class Choices:
    """What the instructor says of the file."""

    columns: Mapping[str, str] = field(default_factory=dict)
    domain: str = ""
    """To put after a login, where there is no address."""
    left_out: Collection[int] = ()


@dataclass(frozen=True)
class Roster:
    layout: Layout
    rows: list[Row]
    remarks: list[Message]
    """On the whole file."""

    @property
    def learners(self) -> list[Learner]:
        return [row.learner for row in self.rows if row.learner]

    @property
    def notes(self) -> list[Message]:
        return [*self.remarks, *(row.note for row in self.rows if row.note)]

    @property
    def causes(self) -> list[Message]:
        """Why it cannot be imported."""
        found = [say("Row {row}: {cause}", row=row.number, cause=row.problem) for row in self.rows if row.problem]
        return self.layout.doubts or found or [say("Every row is left out.")] * (not self.learners)


class BadRoster(Problem):
    def __init__(self, causes: list[Message]) -> None:
        more = [say("Further rows with problems: {count}.", count=len(causes) - MAX_REPORTED)]
        self.causes = causes[:MAX_REPORTED] + (more if len(causes) > MAX_REPORTED else [])
        super().__init__(say("Nothing was imported."))

    def __str__(self) -> str:
        return "\n".join(map(str, [self.message, *self.causes]))


def read(data: bytes, encoding: str | None = None, choices: Choices | None = None) -> Roster:
    if causes := (roster := examine(data, encoding, choices or Choices())).causes:
        raise BadRoster(causes)
    return roster


def examine(data: bytes, encoding: str | None, choices: Choices) -> Roster:
    """For a preview: what is doubtful is part of the result."""
    cells = table.read(data, encoding)
    if not cells.rows:
        raise Problem(_NO_ADDRESSES)
    layout, domain = layout_of(cells.rows, choices.columns), _domain(choices.domain)
    if len(layout.body) > MAX_LEARNERS:
        raise Problem(say("A roster can have at most {count} learners.", count=MAX_LEARNERS))
    if "email" not in layout.columns and not any(
        table.address_in(at(row, layout.columns.get("login"))) for _, row in layout.body
    ):
        if "login" not in layout.columns:
            layout.doubts.append(_NO_ADDRESSES)
        elif not domain:
            text = say('The column "{name}" has logins, and no addresses.', name=layout.title(layout.columns["login"]))
            layout.doubts.append(text.then(say("Give the domain to put after each.")))
    rows = RowReader(layout, domain, cells.delimited)
    for number, row in layout.body:
        rows.add(number, row, number in choices.left_out)
    remarks = [*cells.notes, *_remarks(layout, cells.rows)]
    return Roster(layout, list(rows.found.values()), remarks)


def _domain(typed: str) -> str:
    if (domain := fields.tidy(typed).lstrip("@").lower()) and not fields.email_or_none(f"login@{domain}"):
        raise fields.Invalid("domain", say('"{text}" is not a domain, such as example.org.', text=clip(domain, 80)))
    return domain


def _remarks(layout: Layout, rows: table.Rows) -> list[Message]:
    found = []
    if layout.unused:
        found.append(say("Columns that are not used: {names}.", names=clip(fields.tidy(", ".join(layout.unused)), 300)))
    if layout.header and not meanings_in(layout.header):
        number = rows[len(layout.above)][0]
        found.append(say("Row {row} is taken for the header: {text}", row=number, text=shown(layout.header)))
    for number, cells in layout.above:
        if not meanings_in(layout.header) or any("@" in cell for cell in cells):
            found.append(say("Row {row} is above the list, and is left out: {text}", row=number, text=shown(cells)))
    return found
