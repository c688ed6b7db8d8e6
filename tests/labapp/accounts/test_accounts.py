import csv
import io
import json
import re
import zipfile

import pytest
from sqlalchemy import func, select

from labapp.accounts.models import Role
from labapp.catalog.catalog import Catalog
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.db import Base
from labapp.labs.backends.kubeconfig.backend import KubeconfigBackend
from labapp.labs.interface import Refused
from labapp.labs.service import Labs
from labapp.practice.targets import target_for
from tests.labapp.classroom import agree, text_of, with_token
from tests.support import eventually, sh

PASSWORD = "correct horse"


def link_in(response):
    return re.search(r"/welcome/[\w-]+", response.text)[0]


def give_password(room, user, password=PASSWORD):
    return room.client().post(room.site.links.to_set_password(user), data={"password": password})


def sign_in(room, email, password=PASSWORD, **more):
    return room.client().post("/sign-in", data={"email": email, "password": password, **more})


def test_an_invitation_survives_a_look_and_a_short_password_and_works_once(room):
    link = link_in(room.client(room.admin).post("/people", data={"email": " New@Example.test", "role": "instructor"}))
    client = room.client()
    assert client.get(link).status_code == 200
    refused = client.post(link, data={"name": "Kept <b>", "password": "short"})
    assert (refused.status_code, 'value="Kept &lt;b&gt;"' in refused.text) == (422, True)
    assert client.post(link, data={"password": PASSWORD, "email": "else@example.test"}).status_code == 303
    assert client.get("/authoring").status_code == 200
    assert room.client().post(link, data={"password": "another password"}).status_code == 403
    assert sign_in(room, "NEW@example.test").status_code == 303
    assert room.site.accounts.with_email("new@example.test").password_hash.startswith("$argon2id$")


def test_a_password_link_is_no_sign_in_link(room):
    token = room.site.links.to_set_password(room.ann).rpartition("/")[2]
    assert room.client().get(f"/sign-in/{token}").status_code == 403


def test_guesses_are_limited_by_account_and_a_reset_ends_the_lock_and_other_sessions(room):
    give_password(room, room.ann)
    give_password(room, room.bob)
    elsewhere = room.client(room.ann)
    for email in ("a@example.test", "nobody@example.test"):
        assert {"not the password" in sign_in(room, email, "wrong").text for _ in range(10)} == {True}
        assert "Too many wrong passwords" in sign_in(room, email.upper()).text
    assert sign_in(room, "b@example.test").status_code == 303
    link = link_in(room.client(room.teacher).post(f"{room.url}/roster/{room.ann.id}/link"))
    room.client().post(link, data={"password": "a new password"})
    assert sign_in(room, "a@example.test", "a new password").status_code == 303
    assert elsewhere.get("/").status_code == 401


@pytest.mark.parametrize("onward", ["//other.test", "https://other.test", "/\\other.test", "/\r\nX: y", "/\t/x"])
def test_signing_in_leads_only_to_our_own_pages(room, onward):
    give_password(room, room.ann)
    assert sign_in(room, "a@example.test", onward=onward).location == "/"
    assert sign_in(room, "a@example.test", onward="/join?code=A").location == "/join?code=A"


def test_changing_a_password_needs_the_old_one(room):
    give_password(room, room.ann)
    client, new = room.client(room.ann), {"password": "ｆｕｌｌ width 123"}
    assert client.post("/account", data={**new, "current-password": "wrong"}).status_code == 422
    assert client.post("/account", data={**new, "current-password": PASSWORD}).status_code == 303
    assert sign_in(room, "a@example.test", "full width 123").status_code == 303
    with_token(client).post("/account", data={"name": "A", "email": "b2@example.test", "role": "admin"})
    assert (room.site.accounts.get(room.ann.id).email, client.get("/people").status_code) == ("a@example.test", 403)


def test_a_join_code_makes_an_account_but_opens_none_and_can_be_turned_off(room):
    teacher = room.client(room.teacher)
    code = re.search(
        r'join-code"[^>]*>([^<]+)', teacher.post(f"{room.url}/roster/code/new", follow_redirects=True).text
    )[1]
    form = {"code": f" {code.lower()}", "name": "C", "password": PASSWORD}
    assert "has an account" in room.client().post("/join", data={**form, "email": "a@example.test"}).text
    joined = room.client().post("/join", data={**form, "email": "c@example.test"}, follow_redirects=True)
    assert "You are in Spring" in joined.text
    teacher.post(f"{room.url}/roster/code/off")
    for typed in (code, ""):
        assert (
            "No cohort has" in room.client().post("/join", data={**form, "code": typed, "email": "d@example.test"}).text
        )
    assert [member.label for member in room[Members].of(room.cohort)] == ["C", "Learner A", "Learner B"]


def test_invitation_links_come_as_a_file_for_a_mail_merge(room):
    give_password(room, room.bob)
    text = room.client(room.teacher).post(f"{room.url}/roster/invitations.csv").data.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text))
    assert (row["email"], room.client().get(row["link"]).status_code) == ("a@example.test", 200)


def test_a_roster_gives_an_instructor_neither_a_strangers_work_nor_their_account(room):
    other = room.site.accounts.create("other@example.test", "", Role.INSTRUCTOR)
    cohort, learner, client = room[Cohorts].create("Autumn", "UTC", other), room.client(room.ann), room.client(other)
    room[Members].enrol(
        AuditContext(cohort, other), [Learner("a@example.test", "Renamed"), Learner("teacher@example.test")]
    )
    url = f"/cohorts/{cohort.id}"
    assert (room.scores(cohort), client.get(f"{url}/learners/{room.ann.id}").status_code) == ([], 404)
    assert client.post(f"{url}/roster/{room.ann.id}/link").status_code == 404
    assert "asked to join Autumn" in learner.get("/cohorts").text
    for each in (learner, room.client(room.teacher)):
        each.post(f"/invitations/{cohort.id}/accept")
    assert client.get(f"{url}/learners/{room.ann.id}").status_code == 200
    for user in (room.ann, room.teacher):
        assert "only an admin can reset" in client.post(f"{url}/roster/{user.id}/link").text
    assert room.site.accounts.get(room.ann.id).name == "Learner A"


def test_a_promotion_voids_links_and_a_demotion_takes_cohorts_away(room):
    admin, link = room.client(room.admin), room.site.links.to_set_password(room.ann)
    admin.post(f"/people/{room.ann.id}", data={"role": "admin"})
    agree(admin, admin.post(f"/people/{room.teacher.id}", data={"role": "learner"}))
    assert (room.client().get(link).status_code, room.client(room.teacher).get(room.url).status_code) == (403, 403)


def test_the_last_admin_stays(room):
    admin = room.client(room.admin)
    assert "only admin" in admin.post(f"/people/{room.admin.id}", data={"role": "learner"}).text
    assert "only admin" in admin.post(f"/people/{room.admin.id}/delete", data={"confirm": "admin"}).text


def test_where_a_lab_is_the_operators_shell_only_an_admin_gets_one(room, settings):
    labs = Labs(room.db, object.__new__(KubeconfigBackend), settings, room.site.labs.controller)
    with pytest.raises(Refused, match="only an admin"):
        labs.start(room.teacher, target_for(room[Catalog].exercises["ticket"].sample))


@pytest.mark.real_lab
def test_a_learners_data_is_exported_and_then_deleted_with_their_running_lab(room, settings):
    assignment, learner, teacher = room.assign(), room.client(room.ann), room.client(room.teacher)
    work = f"{room.url}/learners/{room.ann.id}"
    room.attempt(room.bob, colour="not hers")
    attempt = room.attempt(room.ann, colour="mauve")
    learner.post(f"{work}/attempts/{attempt.id}/disputes", data={"check": "paint/colour", "text": "It is mauve"})
    teacher.post(f"{work}/assignments/{assignment.id}", data={"percent": "50", "reason": "Was ill"})
    learner.post("/quizzes/probes-quiz/attempts")
    learner.post("/exercises/ticket/lab/start")
    eventually(lambda: room.site.labs.view(room.ann).state == "ready")
    sh(room.site.labs.use(room.ann, "ticket"), "echo mine > notes.txt; ln -s /etc/passwd link; mkdir -m 0 shut")

    with learner.get(f"/people/{room.ann.id}/data.zip") as response, zipfile.ZipFile(io.BytesIO(response.data)) as file:
        files = {name: file.read(name).decode() for name in file.namelist()}
    assert {name: text for name, text in files.items() if "/" in name} == {"workspaces/ticket/notes.txt": "mine\n"}
    everything = "".join(files.values())
    assert [text in everything for text in ("mauve", "It is mauve", "Was ill", "probes-quiz")] == [True] * 4
    assert [text in everything for text in ("not hers", room.ann.key, room.ann.session_key, '"seed"')] == [False] * 4
    assert json.loads(files["members.jsonl"])["student_id"] == "007"

    form = {"confirm": "a@example.test"}
    assert "Ask an admin" in text_of(learner.post(f"/people/{room.ann.id}/delete", data=form))
    assert room.client(room.admin).post(f"/people/{room.ann.id}/delete", data=form).status_code == 303
    assert (list(settings.data_path("labs").iterdir()), room.site.labs.workspaces(room.ann).exists()) == ([], False)
    with room.db.reading() as session:
        for table in (table for table in Base.metadata.sorted_tables if "user_id" in table.c):
            assert session.scalar(select(func.count()).where(table.c.user_id == room.ann.id)) == 0
        assert session.scalar(select(func.count()).select_from(Base.metadata.tables["disputes"])) == 0
    assert (learner.get("/").status_code, room.scores()) == (401, [[0, 0]])
