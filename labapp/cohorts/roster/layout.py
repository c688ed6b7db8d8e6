"""Where a table's list of learners begins, and which column holds what."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from graders.messages import Problem, say

from .headings import meaning_of
from .table import Rows, address_in


@dataclass(frozen=True)
class Layout:
    header: list[str]
    """Empty if there is none."""
    body: Rows
    columns: dict[str, int]

    def title(self, index: int) -> str:
        return at(self.header, index) or f"#{index + 1}"

    @property
    def unused(self) -> list[str]:
        filled = {index for _, cells in self.body for index, cell in enumerate(cells) if cell}
        return [self.title(index) for index in sorted(filled - set(self.columns.values()))]


def at(cells: list[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def layout_of(rows: Rows) -> Layout:
    listed = [place for place, (_, cells) in enumerate(rows) if any(map(address_in, cells))]
    if not listed:
        raise Problem(say("No column has email addresses, so nobody can be imported."))
    start = _header_place(rows, listed)
    header, body = ([], rows[listed[0] :]) if start is None else (rows[start][1], rows[start + 1 :])
    layout, ranked = Layout(header, body, {}), defaultdict(list)
    for index, heading in enumerate(header):
        if (found := meaning_of(heading)) and any(at(cells, index) for _, cells in body):
            ranked[found[0]].append((found[1], index))
    ranked["email"] = ranked["email"] or _address_columns(body)
    for meaning, choices in ranked.items():
        rank, index = min(choices)
        for other in (other for their_rank, other in choices if their_rank == rank):
            if row := next((n for n, cells in body if at(cells, index).lower() != at(cells, other).lower()), None):
                names = {"first": layout.title(index), "second": layout.title(other), "row": row}
                raise Problem(
                    say(
                        'Columns "{first}" and "{second}" could both be meant, and differ in row {row}. Remove one.',
                        **names,
                    )
                )
        layout.columns[meaning] = index
    if not header:
        _guess_name(layout)
    return layout


def _header_place(rows: Rows, listed: list[int]) -> int | None:
    """A title above the header may hold the instructor's address, so the first address does not settle it."""
    addressed = set(listed)
    known = {
        place: {found[0] for cell in cells if (found := meaning_of(cell))}
        for place, (_, cells) in enumerate(rows[: min(listed[-1], 50)])
        if place not in addressed
    }
    best = max(known, key=lambda place: ("email" in known[place], len(known[place])), default=None)
    if best is not None and ("email" in known[best] or len(known[best]) > 1):
        return best
    above = listed[0] - 1
    if above < 0:
        return None
    if any("@" in cell for cell in rows[above][1]):  # a learner with a broken address, and not a heading
        listed.insert(0, above)
        return _header_place(rows, listed)
    return above if sum(map(bool, rows[above][1])) >= sum(map(bool, rows[listed[0]][1])) else None


def _address_columns(body: Rows) -> list[tuple[int, int]]:
    counts = Counter(index for _, cells in body for index, cell in enumerate(cells) if address_in(cell))
    return [(0, index) for index, count in counts.items() if 2 * count >= max(counts.values())]


def _guess_name(layout: Layout) -> None:
    others = {index for _, cells in layout.body for index, cell in enumerate(cells) if cell} - {layout.columns["email"]}
    if len(others) == 1 and not any(
        c.isdigit() or c == "@" for _, cells in layout.body for c in at(cells, min(others))
    ):
        layout.columns["name"] = others.pop()
