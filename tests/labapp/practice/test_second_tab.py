"""Pages that were opened before the lab changed. The labs are fake."""

import json
import re

import pytest

from labapp.exams.exams import Exams
from tests.labapp.classroom import agree, text_of
from tests.support import eventually

pytestmark = pytest.mark.one_database

HTMX, TICKET, PLAYGROUND = {"HX-Request": "true"}, "/exercises/ticket", "/exercises/_playground"


@pytest.fixture
def ann(room):
    return room.client(room.ann)


def running(room):
    return eventually(lambda: (view := room.site.labs.view(room.ann)) and view.state == "ready" and view.id)


def confirmation_in(page):
    """What the page's buttons send once their question has been answered."""
    return json.loads(re.search(r'hx-vals="([^"]+)', page.text)[1].replace("&#34;", '"'))


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("path", [f"{TICKET}/lab/start", f"{TICKET}/lab/reset", f"{PLAYGROUND}/lab/stop", "/exams"])
def test_no_request_destroys_a_cluster_until_that_very_lab_is_confirmed(
    room, ann, backend, settings, clock, path, asleep
):
    ann.post(f"{PLAYGROUND}/lab/start")
    lab = backend.attach(running(room))
    clock.shift(asleep * (settings.lease_seconds + 1))
    question = ann.post(path, data={"confirmed": "some earlier lab"})
    assert ("throws away the cluster" in question.text, lab.has_cluster) == (True, True)
    assert room[Exams].of(room.ann) == []
    agree(ann, question)
    eventually(lambda: not lab.has_cluster)


def test_start_in_an_old_tab_shows_what_would_be_lost_and_then_asks(room, ann, backend):
    assert "hx-vals" not in ann.get(TICKET).text
    ann.post(f"{PLAYGROUND}/lab/start")
    lab = backend.attach(running(room))
    pane = ann.post(f"{TICKET}/lab/start", headers=HTMX)
    assert ("This stops your lab for “Playground”" in text_of(pane), lab.alive()) == (True, True)
    ann.post(f"{TICKET}/lab/start", data=confirmation_in(pane), headers=HTMX)
    assert (backend.attach(running(room)).alive(), lab.has_cluster) == (True, False)


def test_reset_pressed_twice_makes_one_lab_and_clears_the_old_labs_ticks(room, ann):
    ann.post(f"{TICKET}/lab/start")
    first = running(room)
    room.attempt(room.ann, colour="grey", size="large")
    page = ann.get(TICKET)
    assert page.text.count('<li class="passed"') == 2
    ann.post(f"{TICKET}/lab/reset", data=confirmation_in(page), headers=HTMX)
    second = running(room)
    for action in ("reset", "stop"):
        assert ann.post(f"{TICKET}/lab/{action}", data=confirmation_in(page), headers=HTMX).status_code == 200
    assert first != second == running(room)
    page = ann.get(TICKET)
    assert '<li class="passed"' not in page.text
    assert "Not checked in this lab yet Your best so far: 4 of 4 points" in text_of(page)


def test_a_lab_that_never_starts_can_be_given_up_and_one_that_fails_says_why(room, ann, backend):
    backend.fail_at("boot", "No room on the disk.")
    ann.post(f"{TICKET}/lab/start")
    eventually(lambda: "No room on the disk." in ann.get(TICKET).text)
    never = backend.hold_at("boot")
    ann.post(f"{TICKET}/lab/start")
    assert "Starting your lab" in ann.get(TICKET).text
    agree(ann, ann.post(f"{TICKET}/lab/stop"))
    assert "Start the lab" in ann.get(TICKET).text
    never.set()
    eventually(lambda: room.site.labs.controller.free() == room.site.labs.controller.queue.places)
    assert not any(lab.has_cluster for lab in backend.labs.values())
