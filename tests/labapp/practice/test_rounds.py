"""An exercise again, with fresh values."""

import pytest

from labapp.practice.rounds import Rounds
from labapp.practice.targets import LabTargets
from tests.labapp.classroom import agree, form_on, text_of
from tests.support import eventually

AGAIN = "Start again with fresh values"


def code(room):
    return room[LabTargets].get(room.ann, "ticket").exercise.values["code"]


def ready_lab(room):
    view = eventually(lambda: (view := room.site.labs.view(room.ann)) and view.state == "ready" and view)
    return view.id, room.site.labs.use(room.ann, view.exercise_id)


def test_fresh_values_hide_the_hints_and_the_debrief_and_keep_the_best_result(room):
    ann, first = room.client(room.ann), code(room)
    ann.post("/exercises/ticket/lab/start")
    old_id, lab = ready_lab(room)
    lab.files.write("colour.txt", b"grey")
    ann.post("/exercises/ticket/steps/paint/help/1?round=0")
    room.attempt(room.ann, colour="grey", size="large")
    page = ann.get("/exercises/ticket")
    assert all(words in page.text for words in ("Dull", "Solved. What", "4 of 4 points"))

    again = form_on(page, AGAIN)
    assert not any(words in again(ann).text for words in ("Dull", "Solved. What", "4 of 4 points"))
    again(ann, form_key="from another tab")
    new_id, lab = ready_lab(room)
    assert (room[Rounds].current(room.ann, "ticket"), code(room) != first, new_id != old_id) == (1, True, True)
    assert "colour.txt" not in lab.files.names()
    assert room.site.submissions.best(room.ann)["ticket"].solved

    for path in ("attempts", "steps/paint/help/1"):
        assert ann.post(f"/exercises/ticket/{path}?round=0").headers["HX-Refresh"] == "true"
    assert "Dull" in ann.post("/exercises/ticket/steps/paint/help/1?round=1").text


@pytest.mark.one_database
@pytest.mark.parametrize("running", ["ticket", "_playground"])
def test_unfinished_work_is_thrown_away_only_after_asking(room, running):
    (ann := room.client(room.ann)).post(f"/exercises/{running}/lab/start")
    old_id, _ = ready_lab(room)
    question = form_on(ann.get("/exercises/ticket"), AGAIN)(ann)
    assert (room[Rounds].current(room.ann, "ticket"), ready_lab(room)[0]) == (0, old_id)
    agree(ann, question)
    assert (room[Rounds].current(room.ann, "ticket"), ready_lab(room)[0] != old_id) == (1, True)


@pytest.mark.one_database
def test_an_assigned_exercise_keeps_its_values_until_it_is_solved_and_hints_still_cost(room):
    again = form_on((ann := room.client(room.ann)).get("/exercises/ticket"), AGAIN)
    room.assign(hint_percent=10)
    assert AGAIN not in ann.get("/exercises/ticket").text
    assert "Solve it with these values first" in text_of(again(ann))
    ann.post("/exercises/ticket/steps/paint/help/1")
    room.attempt(room.ann, colour="grey", size="large")
    form_on(ann.get("/exercises/ticket"), AGAIN)(ann)
    room.attempt(room.ann, colour="grey", size="large")
    assert (room[Rounds].current(room.ann, "ticket"), room.scores()[0][0]) == (1, 90)
