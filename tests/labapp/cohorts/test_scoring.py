from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graders.messages import Problem
from labapp.cohorts import clock
from labapp.cohorts.models import Cohort
from labapp.cohorts.scoring import Terms, Work, score, total
from tests.labapp.classroom import at

DUE = at(10)


def tried(*attempts):
    """Each is a time and points of 10, and may add hints and solutions."""
    return {"x": [Work(number, moment, points, 10, *shown) for number, (moment, points, *shown) in enumerate(attempts)]}


@pytest.mark.parametrize(
    ("terms", "work", "expected"),
    [
        ({}, {}, None),
        ({}, tried((at(1), 0)), 0),
        ({}, tried((at(1), 8), (at(2), 3)), 80),
        ({"latest": True}, tried((at(1), 8), (at(2), 3)), 30),
        ({"opens_at": at(2)}, tried((at(1), 8), (at(2), 3)), 30),
        ({"opens_at": at(2)}, tried((at(1), 8)), None),
        ({"due_at": DUE}, tried((DUE, 8)), 80),
        ({"due_at": DUE}, tried((DUE + timedelta(seconds=1), 8)), 0),
        ({"due_at": DUE, "late_percent": 0}, tried((at(30), 8)), 80),
        ({"due_at": DUE, "late_percent": 25}, tried((at(11), 8)), 60),
        ({"due_at": DUE, "late_percent": 25}, tried((at(11, 13), 8)), 40),
        ({"due_at": DUE, "late_percent": 25}, tried((at(30), 8)), 0),
        ({"due_at": DUE, "late_percent": 25}, tried((at(9), 7), (at(11), 9)), 70),
        ({"due_at": DUE, "late_percent": 25, "latest": True}, tried((at(9), 7), (at(11), 10)), 75),
        ({"due_at": DUE, "latest": True}, tried((at(8), 9), (at(9), 7), (at(20), 10)), 70),
        ({"hint_percent": 5, "solution_percent": 30}, tried((at(1), 10, 2, 1)), 60),
        ({"solution_percent": 60}, tried((at(1), 10, 0, 2)), 0),
        ({"solution_percent": 60}, tried((at(1), 5), (at(2), 10, 0, 1)), 50),
        ({"due_at": DUE, "late_percent": 50, "hint_percent": 20}, tried((at(11), 10, 1)), 40),
        ({"items": ["x", "y", "z", "w"]}, tried((at(1), 10)), 25),
    ],
)
def test_scores(terms, work, expected):
    assert score(Terms(**{"items": ["x"], **terms}), work).percent == expected


def test_an_extension_only_lengthens_and_an_override_keeps_what_it_replaced():
    terms = Terms(["x"], due_at=DUE)
    assert score(terms, tried((at(12), 8)), extension=at(12)).percent == 80
    assert score(terms, tried((at(9), 8)), extension=at(5)).percent == 80
    assert score(terms, tried((at(9), 8)), override=0)[:3] == (0, 80, True)


def test_the_total_is_weighted_and_missing_work_is_a_zero():
    assert (total([(3, 100), (1, None), (0, 50)]), total([(0, 50)])) == (75, None)


PERCENT = st.integers(0, 100)
ATTEMPTS = st.lists(st.tuples(st.integers(1, 20).map(at), st.integers(0, 10), st.integers(0, 3), st.integers(0, 2)))
TERMS = st.builds(Terms, st.just(["x"]), st.just(at(3)), st.just(DUE), PERCENT, st.booleans(), PERCENT, PERCENT)


@given(TERMS, ATTEMPTS.map(sorted), st.integers(0, 10))
def test_a_score_is_in_bounds_adds_up_and_is_never_lowered_by_late_practice(terms, attempts, points):
    scored = score(terms, tried(*attempts))
    assert 0 <= (scored.percent or 0) <= (score(terms, tried(*attempts, (at(21), points))).percent or 0) <= 100
    if counted := scored.parts[0].counted:
        assert scored.percent == pytest.approx(counted.earned - counted.help_cost - counted.late_cost)


def test_times_are_on_the_cohorts_clock():
    berlin = Cohort(time_zone="Europe/Berlin")
    assert clock.parse("2026-07-01T12:00", berlin).isoformat() == "2026-07-01T10:00:00+00:00"
    assert clock.parse("2026-01-01 23:59", berlin, deadline=True).isoformat() == "2026-01-01T22:59:59.999999+00:00"
    assert [clock.parse("2026-10-25T02:30", berlin, deadline).hour for deadline in (False, True)] == [0, 1]
    for text, words in (("2026-03-29T02:30", "skip"), ("01/02/2026", "not a date"), ("0001-01-01T00:00", "not a date")):
        with pytest.raises(Problem, match=words):
            clock.parse(text, berlin)
    with pytest.raises(Problem, match="Europe/Berlin"):
        clock.zone_named("Europe/Berln")
