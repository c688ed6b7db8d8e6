"""An exam's score: always out of the whole paper. What a lab fault kept from being graded is neither won nor lost."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from labapp.rounding import rounded, rounded_down

PASS_MARK = 66


@dataclass(frozen=True)
class Marks:
    earned: float
    ungraded: float
    whole: float

    @property
    def provisional(self) -> bool:
        return self.ungraded > 0

    @property
    def lost(self) -> float:
        return rounded(self.whole - self.earned - self.ungraded, 6)

    @property
    def percent(self) -> float | None:
        """Of what is earned so far. A provisional result that has earned nothing yet is not a zero, and has none."""
        unknown = not self.whole or (self.provisional and not self.earned)
        return None if unknown else rounded_down(100 * self.earned / self.whole)

    @property
    def passed(self) -> bool | None:
        """None if it would depend on the marks that were not graded."""
        needed = rounded(self.whole * PASS_MARK / 100, 6)
        if rounded(self.earned, 6) >= needed:
            return True
        return None if rounded(self.earned + self.ungraded, 6) >= needed else False


def of_task(marks: float, points: int, ungraded: int, max_points: int, settled_share: float | None = None) -> Marks:
    earned, unknown = marks * points / max_points, marks * ungraded / max_points
    return Marks(earned, unknown, marks) if settled_share is None else Marks(earned + settled_share * unknown, 0, marks)


def total(tasks: Iterable[Marks]) -> Marks:
    parts = list(tasks)
    return Marks(*(math.fsum(getattr(part, name) for part in parts) for name in ("earned", "ungraded", "whole")))
