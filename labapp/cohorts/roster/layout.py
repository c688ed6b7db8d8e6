"""Where a table's list of learners begins, and which column holds what."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from graders.messages import Message, Problem, say
from graders.text import suggestion

from .headings import meaning_of
from .table import Rows, address_in

_LIKE_AN_ADDRESS = re.compile(r"@|\w\.[a-z]{2,}$")


@dataclass
class Layout:
    header: list[str]
    """Empty if there is none."""
    above: Rows
    body: Rows
    columns: dict[str, int] = field(default_factory=dict)
    doubts: list[Message] = field(default_factory=list)
    """Why the columns cannot be used as they are."""

    def title(self, index: int) -> str:
        return at(self.header, index) or f"#{index + 1}"

    @property
    def filled(self) -> list[int]:
        return sorted({index for _, cells in self.body for index, cell in enumerate(cells) if cell})

    @property
    def unused(self) -> list[str]:
        return [self.title(index) for index in self.filled if index not in self.columns.values()]

    def index_of(self, column: str) -> int:
        """By its heading, or by its number from 1."""
        headings = [heading.casefold() for heading in self.header]
        if (wanted := column.strip().casefold()) in headings and not wanted.startswith("#"):
            return headings.index(wanted)
        if re.fullmatch(r"#?[0-9]{1,3}", wanted) and (index := int(wanted.lstrip("#")) - 1) in self.filled:
            return index
        advice = suggestion(column, self.header) or ""
        raise Problem(say('There is no column "{name}". {advice}', name=column[:80], advice=advice))


def at(cells: list[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def meanings_in(cells: list[str]) -> set[str]:
    return {found[0] for cell in cells if (found := meaning_of(cell))}


def layout_of(rows: Rows, chosen: Mapping[str, str]) -> Layout:
    """`chosen` names the column of some meanings. An empty name says that there is none."""
    start, is_header = _beginning(rows)
    layout = Layout(rows[start][1] if is_header else [], rows[:start], rows[start + is_header :])
    layout.columns = {meaning: layout.index_of(column) for meaning, column in chosen.items() if column}
    ranked, free = defaultdict(list), set(layout.filled) - set(layout.columns.values())
    if {"ID", "SIS Login ID"} <= set(layout.header):  # Canvas's own number, which is not the school's id
        free.discard(layout.header.index("ID"))
    for index, heading in enumerate(layout.header):
        if index in free and (found := meaning_of(heading)):
            ranked[found[0]].append((found[1], index))
    if not ranked["email"]:
        logins = {index for _, index in ranked["login"]}
        ranked["email"] = [(0, index) for index in _address_columns(layout.body) if index in free - logins]
        ranked["email"] *= not logins.intersection(_address_columns(layout.body))  # as a login, it is used anyway
    for meaning, choices in ranked.items():
        if choices and meaning not in chosen:
            layout.columns[meaning] = _best(layout, choices)
    if not (meanings_in(layout.header) or "name" in chosen):
        _guess_name(layout)
    return layout


def _best(layout: Layout, choices: list[tuple[int, int]]) -> int:
    rank, index = min(choices)
    for other in (other for their_rank, other in choices if their_rank == rank):
        if row := next((n for n, cells in layout.body if at(cells, index).lower() != at(cells, other).lower()), None):
            names = {"first": layout.title(index), "second": layout.title(other), "row": row}
            layout.doubts.append(
                say(
                    'Columns "{first}" and "{second}" could both be meant, and differ in row {row}. Choose one.',
                    **names,
                )
            )
    return index


def _beginning(rows: Rows) -> tuple[int, bool]:
    """The place of the header or else of the first learner, and which it is.

    A title above the header may hold the instructor's address, so the first address does not settle it.
    """
    listed = [place for place, (_, cells) in enumerate(rows) if any(map(address_in, cells))]
    addressed, last = set(listed), listed[-1] if listed else len(rows) - 1
    known = {place: meanings_in(cells) for place, (_, cells) in enumerate(rows[:50]) if place not in addressed}
    ranks = {
        place: ("email" in found, "login" in found, len(found))
        for place, found in known.items()
        if place < last or ("login" in found and len(found) > 1)
    }
    if ranks and max(ranks.values()) > (False, False, 1):
        best = max(ranks, key=ranks.__getitem__)
        alike = (place for place, rank in ranks.items() if rank[0] == ranks[best][0] and (rank[0] or rank[1]))
        return next((place for place in alike if "name" in known[place] and place < best - 1), best), True
    if not listed:
        return 0, bool(ranks and ranks.get(0, (0, 0, 0))[2])
    first, model = listed[0], rows[listed[0]][1]
    column = next(index for index, cell in enumerate(model) if address_in(cell))
    while first and _is_broken_learner(rows[first - 1][1], model, column):
        first -= 1
    is_header = first > 0 and sum(map(bool, rows[first - 1][1])) >= sum(map(bool, model))
    return first - is_header, is_header


def _is_broken_learner(cells: list[str], model: list[str], column: int) -> bool:
    """A row whose address is mistyped or missing, and not a heading or a title."""
    if any(_LIKE_AN_ADDRESS.search(cell) for cell in cells):
        return True
    return not at(cells, column) and len(cells) == len(model) and not meanings_in(cells)


def _address_columns(body: Rows) -> list[int]:
    counts = Counter(index for _, cells in body for index, cell in enumerate(cells) if address_in(cell))
    return [index for index, count in counts.items() if 2 * count >= max(counts.values())]


def _guess_name(layout: Layout) -> None:
    others = set(layout.filled) - set(layout.columns.values())
    texts = (at(cells, index) for _, cells in layout.body for index in others)
    if layout.columns and len(others) == 1 and not any(c.isdigit() or c == "@" for text in texts for c in text):
        layout.columns["name"] = others.pop()
