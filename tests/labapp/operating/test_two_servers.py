"""What two servers on one database share, besides labs and jobs."""

import dataclasses
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from graders.messages import Problem
from labapp.accounts.passwords import GUESSES
from labapp.accounts.service import Accounts
from labapp.authoring.drafts import NEW_QUIZ, Drafts
from labapp.cohorts.assignments import Assignments
from labapp.db.shared import session_key
from labapp.settings import BadSetting, Settings
from tests.labapp.classroom import Classroom, client_of, form_on


@pytest.fixture
def sites(start_site):
    return start_site(replicas=2), start_site(replicas=2)


@pytest.fixture
def room(sites, db):
    return Classroom(sites[0], db)


def test_a_session_and_what_is_published_or_withdrawn_hold_on_both(sites, room):
    ann = room.client(room.ann)
    ann.application = sites[1].flask
    room[Drafts].publish(draft := room[Drafts].create(room.teacher, "mine", NEW_QUIZ))
    assert ann.get("/quizzes/mine").status_code == 200
    room[Drafts].remove(draft)
    assert ann.get("/quizzes/mine").status_code == 404


def test_guesses_at_a_password_are_counted_together(sites):
    clients, guess = list(map(client_of, sites)), {"email": "nobody@example.test", "password": "wrong"}
    replies = [clients[number % 2].post("/sign-in", data=guess).text for number in range(GUESSES + 1)]
    assert ["Too many wrong passwords" in reply for reply in replies] == [False] * GUESSES + [True]


def test_a_form_that_is_sent_to_both_at_once_acts_once(sites, room):
    one, other, together = room.client(room.teacher), sites[1].flask.test_client(), threading.Barrier(2)
    send, name = (
        form_on(one.get(f"{room.url}/assignments/new"), "Assign"),
        room.site.flask.config["SESSION_COOKIE_NAME"],
    )
    other.set_cookie(name, one.get_cookie(name).value)

    def press(client):
        together.wait()
        return send(client, follow=False, content="canary").status_code

    with ThreadPoolExecutor(2) as pool:
        assert (list(pool.map(press, (one, other))), len(room[Assignments].of(room.cohort))) == ([303, 303], 1)


def test_several_servers_wait_for_the_key_of_the_one_before_them(db, settings, tmp_path):
    Accounts(db).first_admin()
    old = dataclasses.replace(settings, data_dir=tmp_path / "old")
    (old.data_path("secrets") / "session-key").write_text("k" * 64)
    new = dataclasses.replace(settings, data_dir=tmp_path / "new", replicas=2)
    with pytest.raises(Problem, match="session key is still in the data directory"):
        session_key(db, new)
    assert session_key(db, old) == session_key(db, new) == "k" * 64


@pytest.mark.parametrize("env", [{"LABAPP_POD_TEMPLATE": "a/b"}, {"LABAPP_DATABASE_URL": "postgresql:///labs"}])
def test_they_are_refused_on_sqlite_and_with_local_labs(env):
    with pytest.raises(BadSetting, match="needs PostgreSQL"):
        Settings.from_env({"LABAPP_REPLICAS": "2", **env})
