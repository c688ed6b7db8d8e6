"""What a learner sees of a due time, and what an instructor is warned of."""

import pytest

from tests.labapp.classroom import form_on, text_of

pytestmark = pytest.mark.one_database


def test_a_learner_sees_their_own_due_time_and_is_told_when_it_moves(room):
    teacher, ann, bob = map(room.client, (room.teacher, room.ann, room.bob))
    number = room.assign().id

    def move(to):
        form_on(teacher.get(f"{room.url}/assignments/{number}"), "Save")(teacher, due_at=to)

    move("2098-01-08T12:00")
    extend = form_on(teacher.get(f"{room.url}/learners/{room.bob.id}/assignments/{number}"), "Extend")
    extend(teacher, until="2099-01-01T12:00")
    move("2097-01-04T12:00")
    for page in ("/", "/exercises/ticket", "/notices"):
        assert ["2097" in text_of(each.get(page)) for each in (ann, bob)] == [True, False]
    assert "2099" in text_of(bob.get("/exercises/ticket"))
    move("")
    assert ("no longer has a due time" in bob.get("/notices").text, "Due next" in ann.get("/").text) == (True, False)


def test_the_same_work_assigned_twice_is_pointed_out(room):
    teacher = room.client(room.teacher)
    pages = [form_on(teacher.get(f"{room.url}/assignments/new"), "Assign")(teacher, content="ticket") for _ in "12"]
    assert ["both count" in page.text for page in pages] == [False, True]


@pytest.mark.parametrize(("public_url", "warned"), [("", True), ("http://lab.test", False)])
def test_links_that_no_other_machine_can_open_are_pointed_out(room, start_site, public_url, warned):
    room.site = start_site(public_url=public_url)
    assert ("only on this machine" in room.client(room.teacher).get(f"{room.url}/roster").text) == warned
