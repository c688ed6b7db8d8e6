"""What one row of a roster says: a learner, nobody, or something doubtful."""

import re
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace

from graders.messages import Message, Problem, say
from graders.text import clip
from labapp import fields

from . import table
from .headings import meaning_of
from .layout import Layout, at, meanings_in

GROUP_SEPARATOR = "; "
_EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uff66-\uff9f]")
_ROUNDED = re.compile(r"\d([.,]\d+)?[Ee]\+\d+")
# Rows that platforms and people add to a list, and that are nobody.
_NOBODY = re.compile(
    r"(?i)#|(points possible|manual posting|student, test|test student|\(read only\)|date|points|class average)$"
    r"|(total|count|generated|exported|printed|end of|итого|всего|gesamt|summe)\b"
    r"|合計|以上|計\W|\d+ (rows|records|students)"
)
_TEST_ACCOUNT = re.compile(r"(?i)[0-9a-f]{40}|\S+_previewuser|\(read only\)")
"""The login of Canvas's test student, or of an instructor's preview user in Blackboard."""
_SECTION_TITLE = re.compile(r"\d\. \D+")
_NOT_ENROLLED = re.compile(r"(?i)withdr|drop|wait|inactive|suspend|cancel|delet")
_LEARNERS_ROLE = re.compile(r"(?i)student|learner|attendee|presenter|member|学生|студент|teilnehm|étudiant|estudiante")


@dataclass(frozen=True)
class Learner:
    email: str
    name: str = ""
    student_id: str = ""
    group_name: str = ""
    login: str = field(default="", compare=False)
    """Their user name in the school's systems, by which some of those import grades."""


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]
    learner: Learner | None = None
    note: Message | None = None
    problem: Message | None = None


def shown(cells: list[str]) -> str:
    return clip(fields.tidy(", ".join(filter(None, cells))), 120)


class RowReader:
    """Reads the rows in order, since each is judged against those before it."""

    def __init__(self, layout: Layout, domain: str, delimited: bool) -> None:
        self._layout, self._domain, self._delimited = layout, domain, delimited
        self.found: dict[int, Row] = {}
        self._by_address: dict[str, int] = {}
        self._by_id: dict[str, int] = {}
        self._in_another_table = False

    def add(self, number: int, cells: list[str], left_out: bool) -> None:
        try:
            note = (
                say("Row {row} is left out, as you chose.", row=number) if left_out else self._why_nobody(number, cells)
            )
            self.found[number] = Row(number, cells, note=note) if note else self._learner_row(number, cells)
        except Problem as problem:
            self.found[number] = Row(number, cells, problem=problem.message)

    def _why_nobody(self, number: int, cells: list[str]) -> Message | None:
        has_address = any("@" in cell for cell in cells)
        if has_address and self._in_another_table:
            return self._repeat_in_another_table(number, cells)
        login, header = at(cells, self._layout.columns.get("login")), self._layout.header
        header_again = bool(header) and _as_headings(cells) == _as_headings(header)
        found = set() if has_address else meanings_in(cells)
        begins_table = "name" in found and (self._in_another_table or bool(found & {"email", "login"}))
        if is_header := header_again or begins_table:
            self._in_another_table = not header_again
        if is_header or _TEST_ACCOUNT.fullmatch(login) or (not has_address and self._is_label(cells, login)):
            return say("Row {row} is not a learner, and is left out.", row=number)
        return self._repeat_in_another_table(number, cells) if self._in_another_table else None

    @staticmethod
    def _is_label(cells: list[str], login: str) -> bool:
        """Someone with a login may have a name such as Count."""
        first, *others = filter(None, cells)
        if login and (others or " " not in login) and not re.fullmatch("(?i)student, test|test student|#.*", first):
            return False
        return bool(_NOBODY.match(first) or (_SECTION_TITLE.fullmatch(first) and not others))

    def _repeat_in_another_table(self, number: int, cells: list[str]) -> Message:
        addresses = list(filter(None, map(table.address_in, cells)))
        namesakes = (row.number for row in self.found.values() if row.learner and row.learner.name == cells[0])
        if first := next(filter(None, map(self._by_address.get, addresses) if addresses else namesakes), None):
            return say("Row {row} repeats row {first}, and is left out.", row=number, first=first)
        raise Problem(
            say("It is in a later table with other columns, and not in the first. Import that table by itself.")
        )

    def _learner_row(self, number: int, cells: list[str]) -> Row:
        if self._delimited:
            _require_whole(self._layout, cells)
        learner = _learner(self._layout.columns, cells, self._domain)
        first = self._by_address.setdefault(learner.email, number)
        if learner.student_id and (other := self._by_id.setdefault(learner.student_id, first)) != first:
            raise Problem(
                say("The id {id} is in row {row} too, with another address.", id=learner.student_id, row=other)
            )
        if first != number:
            return Row(number, cells, note=self._merge(number, learner, first))
        return Row(number, cells, learner, self._why_unsure(number, cells))

    def _why_unsure(self, number: int, cells: list[str]) -> Message | None:
        role, status = (fields.tidy(at(cells, self._layout.columns.get(name)))[:40] for name in ("role", "status"))
        if role and not _LEARNERS_ROLE.search(role):
            return say("Row {row} has the role {role}. Leave it out if that is not a learner.", row=number, role=role)
        if _NOT_ENROLLED.search(status):
            return say(
                "Row {row} has the status {status}. Leave it out if they are not enrolled.", row=number, status=status
            )
        return None

    def _merge(self, number: int, learner: Learner, first: int) -> Message:
        """A platform lists a learner once for each of their sections."""
        twin = self.found[first].learner if first in self.found else None
        if twin is None or replace(twin, group_name="") != replace(learner, group_name=""):
            raise Problem(say("{email} is in row {row} too, with other details.", email=learner.email, row=first))
        groups = [name for name in twin.group_name.split(GROUP_SEPARATOR) if name]
        if learner.group_name in ("", *groups):
            return say("Row {row} repeats row {first}, and is left out.", row=number, first=first)
        both = checked(replace(twin, group_name=GROUP_SEPARATOR.join([*groups, learner.group_name])))
        self.found[first] = replace(self.found[first], learner=both)
        return say("Row {row} adds a group to the learner of row {first}.", row=number, first=first)


def _as_headings(cells: list[str]) -> list[object]:
    return [meaning_of(cell) or cell for cell in cells]


def _require_whole(layout: Layout, row: list[str]) -> None:
    if any("\n" in cell and "@" in cell.partition("\n")[2] for cell in row):
        raise Problem(say("A cell runs on into the next rows. Is a quotation mark missing?"))
    if layout.header and any(row[len(layout.header) :]):
        raise Problem(say("It has more cells than the header. Put a name that has a comma in quotation marks."))


def _learner(columns: Mapping[str, int], row: list[str], domain: str) -> Learner:
    cell = {meaning: fields.tidy(at(row, index)) for meaning, index in columns.items()}
    login = cell.get("login", "")
    address = cell.get("email") or (login if "@" in login or domain else "")
    if not address:
        raise Problem(say("The email address is missing."))
    cell["email"] = f"{address}@{domain}" if domain and re.fullmatch(r"[\w.+-]+", address) else address
    if _ROUNDED.fullmatch(student_id := cell.get("student_id", "")):
        raise Problem(say("A spreadsheet has rounded the id to {id}. Format that column as text.", id=student_id))
    beside = re.fullmatch(r'"?([^<>@"]*)"? *<.*>', cell["email"])
    name = _name(cell) or (beside[1].strip() if beside else "")
    return checked(
        Learner(table.address_in(cell["email"]) or cell["email"], name, student_id, cell.get("group_name", ""), login)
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
    labels = (say("The name"), say("The id"), say("The group"), say("The login"))
    details = (fields.line(text, label, False) for text, label in zip(astuple(learner)[1:], labels, strict=True))
    return Learner(fields.email(learner.email), *details)
