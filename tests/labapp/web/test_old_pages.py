"""Two people, or two tabs, with the same form open."""

import pytest

from labapp.accounts.models import Role
from labapp.cohorts.assignments import Assignments
from tests.labapp.classroom import form_on, text_of

pytestmark = pytest.mark.one_database


def test_a_field_that_was_left_alone_keeps_the_other_tabs_change(room):
    admin, page = room.client(room.admin), f"/people/{room.teacher.id}"
    form_on(admin.get(page), "Save")(admin, role="admin")
    old = form_on(admin.get(page), "Save")
    form_on(admin.get(page), "Save")(admin, role="instructor")
    old(admin, name="Test Renamed")
    user = room.site.accounts.get(room.teacher.id)
    assert (user.role, user.name) == (Role.INSTRUCTOR, "Test Renamed")


def test_a_field_that_both_changed_is_refused_once_and_nothing_typed_is_lost(room):
    teacher, page = room.client(room.teacher), f"{room.url}/assignments/{room.assign().id}"
    old = form_on(teacher.get(page), "Save")
    form_on(teacher.get(page), "Save")(teacher, weight="3", due_at="2099-01-15T12:00")
    refused = old(teacher, weight="2", title="Renamed")
    assert ("it was changed to 3." in refused.text, room[Assignments].of(room.cohort)[0].weight) == (True, 3)
    form_on(refused, "Save")(teacher)
    (saved,) = room[Assignments].of(room.cohort)
    assert (saved.title, saved.weight, saved.due_at.year) == ("Renamed", 2, 2099)


def test_an_override_does_not_replace_one_that_the_page_did_not_show(room):
    teacher, page = room.client(room.teacher), f"{room.url}/learners/{room.ann.id}/assignments/{room.assign().id}"
    old = form_on(teacher.get(page), "Override the score")
    old(teacher, percent="80", reason="Seen")
    assert "it was changed to 80." in text_of(old(teacher, percent="50", reason="Heard"))
    assert room.scores()[0][0] == 80
