"""Who may see, and type in, a learner's lab."""

from types import SimpleNamespace

import pytest

from labapp.accounts.models import Role
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.exams.models import Exam
from labapp.helping.hands import Hands
from labapp.helping.sockets import HelperAccess
from tests.labapp.classroom import agree, form_on, text_of
from tests.support import eventually


@pytest.fixture
def ann(room):
    """With her lab running, and her hand raised."""
    (client := room.client(room.ann)).post("/exercises/ticket/lab/start")
    eventually(lambda: room.site.labs.view(room.ann).state == "ready")
    raising = form_on(client.get("/exercises/ticket"), "Raise my hand")
    for text in ("Why <b>Pending</b>?", "A second click"):
        raising(client, text=text)
    return client


def can(room, user):
    access = HelperAccess(room[Hands], lambda page: user)(SimpleNamespace(path_params={"cohort_id": 1, "hand_id": 1}))
    return None if access is None else "type" if access.may_type else "watch"


def press(client, button, path="/cohorts"):
    return form_on(client.get(path), button)(client)


def test_each_step_needs_the_learners_consent_shows_who_is_there_and_is_logged(room, ann):
    teacher, live = room.client(room.teacher), f"{room.url}/live"
    assert ("Why &lt;b&gt;Pending" in teacher.get(live).text, "A second click" in teacher.get(live).text) == (
        True,
        False,
    )
    press(teacher, "Answer the hand", live)
    assert (can(room, room.teacher), "Teacher has answered your hand, and cannot see" in text_of(ann.get("/"))) == (
        None,
        True,
    )
    for button, allowed, words in (
        ("Let them watch", "watch", "Teacher can see your terminal"),
        ("Invite them to type", "type", "Teacher can see your lab, and type"),
        ("Stop their typing", "watch", "Teacher can see your terminal"),
        ("Stop sharing", None, "cannot see your lab"),
    ):
        assert words in text_of(press(ann, button))
        assert [can(room, user) for user in (room.teacher, room.admin, room.bob, None)] == [allowed, None, None, None]
    press(ann, "End the help")
    assert ("Raised hands" in teacher.get(live).text, "has ended" in teacher.get(f"{room.url}/hands/1").text) == (
        False,
        True,
    )
    log = text_of(teacher.get(f"{room.url}/log"))
    assert all(
        words in log for words in ("Raised a hand", "Answered a hand", "to watch", "Invited the", "Ended the help")
    )


@pytest.mark.one_database
def test_a_second_instructor_is_asked_and_does_not_inherit_the_invitation_to_type(room, ann):
    second, live = room.site.accounts.create("second@example.test", "Second", Role.INSTRUCTOR), f"{room.url}/live"
    room[Cohorts].add_instructor(room.audit, second)
    press(ann, "Let them watch")
    press(room.client(room.teacher), "Watch", live)
    invite = form_on(ann.get("/cohorts"), "Invite them to type")
    invite(ann)
    agree(client := room.client(second), press(client, "Watch", live))
    assert "Someone else has answered" in invite(ann, form_key="an old tab").text
    assert (can(room, room.teacher), can(room, second)) == (None, "watch")


@pytest.mark.one_database
@pytest.mark.parametrize("event", ["another lab", "an exam", "an exam that is over", "removed", "no longer teaching"])
def test_what_ends_the_watching(room, ann, event):
    press(ann, "Let them watch")
    press(room.client(room.teacher), "Watch", f"{room.url}/live")
    assert can(room, room.teacher) == "watch"
    if event == "another lab":
        ann.post("/exercises/_playground/lab/start", data={"confirmed": room.site.labs.view(room.ann).id})
    elif event == "removed":
        room[Members].remove(room.audit, room.ann.id)
    elif event == "no longer teaching":
        room[Cohorts].add_instructor(room.audit, room.admin)
        room[Cohorts].remove_instructor(room.audit, room.teacher.id)
    else:
        with room.db.writing() as session:
            state = "running" if event == "an exam" else "finished"
            session.add(Exam(user_id=room.ann.id, lab_name="_exam-own", state=state, cgroups=False, minutes=1))
    assert can(room, room.teacher) is None
    assert ann.post("/hand", data={"text": "Help", "cohort": 1}).status_code == {"an exam": 423, "removed": 422}.get(
        event, 303
    )
