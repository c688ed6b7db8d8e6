import io
import re
import threading
import zipfile

import pytest
from flask import before_render_template

from labapp.authoring.content import digest_of
from labapp.authoring.drafts import Drafts
from labapp.authoring.models import Draft
from labapp.authoring.proving import Proving
from labapp.catalog.catalog import Catalog
from labapp.catalog.proofs import Prover
from labapp.catalog.review import Review
from labapp.labs.backends.local.backend import LocalBackend
from labapp.site import Site
from tests.labapp.classroom import agree, client_of, form_on, text_of
from tests.support import built_in_catalog, eventually


class Author:
    def __init__(self, room, name="sale", model="+exercise"):
        self.room, self.client = room, room.client(room.teacher)
        self.url = self.client.post("/authoring", data={"name": name, "model": model}).location

    def edit(self, path, old, new):
        file = self.client.get(f"{self.url}/file", query_string={"path": path}).json
        assert old in file["text"]
        body = {**file, "text": file["text"].replace(old, new, 1)}
        return self.client.put(f"{self.url}/file", query_string={"path": path}, json=body, headers={"HX-Request": "1"})

    def preview(self):
        return text_of(self.client.get(f"{self.url}/preview"))

    def publish(self, proved=True):
        """The browser's journey runs a real proof."""
        draft = self.room[Drafts].get(int(self.url.rpartition("/")[2]))
        if proved:
            with self.room.db.writing() as session:
                session.get_one(Draft, draft.id).proved = digest_of(draft)
        return text_of(self.client.post(f"{self.url}/publish", follow_redirects=True))


def test_publishing_needs_a_proof_of_these_very_files_and_outlasts_a_restart(room, settings):
    author, learner = Author(room), room.client(room.ann)
    assert "Run the proof first" in author.publish(proved=False)
    trial = author.client.post(f"{author.url}/try").location
    assert [each.get(trial).status_code for each in (author.client, learner)] == [200, 404]
    assert learner.get("/exercises/sale").status_code == 404
    assert "Version 1 of sale" in author.publish()
    author.edit("task.en.md", "Make room", "<b>Find</b> room")
    assert "Run the proof first" in author.publish(proved=False)
    assert "Make room for the sale" in learner.get("/").text
    assert "Version 2 of sale" in author.publish()
    assert "&lt;b&gt;Find" in learner.get("/exercises/sale").text
    author.client.post(f"{author.url}/versions/1/restore")
    assert "Version 3 of sale" in author.publish(proved=False)

    Site(settings, room.db, LocalBackend(settings), restarted := built_in_catalog())
    assert restarted.title("sale") == "Make room for the sale"
    author.client.post(f"{author.url}/remove")
    assert learner.get("/exercises/sale").status_code == 404
    assert "is taken" in author.client.post("/authoring", data={"name": "sale", "model": "+quiz"}).text


@pytest.mark.slow
@pytest.mark.real_lab
def test_the_starter_is_proved_as_it_is_and_a_proof_that_fails_says_why_and_publishes_nothing(room):
    def proof():
        assert author.client.post(f"{author.url}/prove").status_code == 200
        eventually(lambda: "data-proving" not in author.client.get(f"{author.url}/preview").text, 400)
        return author.preview()

    author = Author(room)
    assert "The proof holds" in proof()
    author.edit("mistakes/one-too-many.sh", " + 1", "")
    assert "scale/replicas should fail, and is passed" in proof()
    assert "Run the proof first" in author.publish(proved=False)


def test_a_tryout_and_a_proof_outlast_a_restart_and_the_proofs_lab_is_on_the_labs_page(room, start_site, backend):
    author, never = Author(room), backend.hold_at("boot")
    trial = author.client.post(f"{author.url}/try").location
    author.client.post(f"{author.url}/prove")
    eventually(lambda: "The proof of sale" in room.client(room.admin).get("/labs").text)
    room.site.worker.stop(release=False)
    author.client.application = start_site().flask
    assert author.client.get(trial).status_code == 200
    page = eventually(lambda: "does not answer" in (page := author.preview()) and page)  # a fake lab has no cluster
    assert "The proof holds" not in page
    never.set()


def test_a_proof_that_ends_while_its_page_is_made_is_shown_to_hold(room, monkeypatch):
    def prove(*_):
        go_on.wait()
        return []

    def end(*_, context, **__):
        go_on.set()
        eventually(lambda: room[Proving].latest(context["draft"]).done)

    author, go_on = Author(room), threading.Event()
    monkeypatch.setattr(Prover, "prove", prove)
    author.client.post(f"{author.url}/prove")
    with before_render_template.connected_to(end):
        page = author.client.get(f"{author.url}/preview").text
    assert "The proof holds" in (author.preview() if "data-proving" in page else page)


def test_the_pack_passes_content_check_and_can_be_installed(room, tmp_path):
    Author(room).publish()
    Author(room, "my-quiz", "+quiz").publish(proved=False)
    Author(room, "copy", "startup-budget").publish()
    author = Author(room, "unpublished")
    assert "Quiz: scaling" in room.client(room.ann).get("/").text
    with zipfile.ZipFile(io.BytesIO(author.client.get("/authoring/pack.zip").data)) as archive:
        archive.extractall(tmp_path)
    review = Review.of([tmp_path / "pack"])
    assert (review.flaws, set(review.seen), len(review.quiz_files)) == ([], {"sale", "copy"}, 1)
    assert Catalog([tmp_path / "pack"]).source("sale").files == room[Catalog].source("sale").files


def test_the_preview_names_errors_and_warnings_and_an_edit_never_overwrites_another(room):
    author = Author(room)
    author.edit("exercise.yaml", "equals: ${{ replicas }}", "equals: 17")
    assert 'exercise.yaml:17 warning: scale/replicas demands "17"' in author.preview()
    author.edit("exercise.yaml", "minutes", "minuets")
    assert 'exercise.yaml:3 unknown key "minuets". Did you mean "minutes"?' in author.preview()
    assert "Fix this first" in author.publish()
    stale = author.client.put(f"{author.url}/file?path=exercise.yaml", json={"text": "", "version": "old"})
    assert (stale.status_code, "minuets" in stale.json["text"]) == (409, True)


@pytest.mark.parametrize("name", ["checks.py", "../x", "/x", "a/../b", ".git/config", "setup", "task.en.md/x", "a\nb"])
def test_some_file_names_are_refused(room, name):
    assert Author(room).edit(name, "", "x").status_code == 422


def test_an_exercise_with_python_checks_is_not_copied_into_a_broken_draft(room):
    name = next(name for name, entry in room[Catalog].exercises.items() if "checks.py" in entry.source.files)
    refused = room.client(room.teacher).post("/authoring", data={"name": "copy", "model": name})
    assert re.search(r'id="f-model-error"[^>]*>This exercise has Python checks', refused.text)
    assert ('value="copy"' in refused.text, room[Drafts].of(room.teacher)) == (True, [])


def test_a_refused_publish_says_why_on_the_editors_own_page(room):
    author = Author(room)
    page = form_on(author.client.get(author.url), "Publish")(author.client)
    assert (page.request.path, "Run the proof first" in page.text) == (author.url, True)


def test_an_admin_sees_whose_each_draft_is_and_a_quiz_claims_no_proof(room):
    author = Author(room, "sums", "+quiz")
    question = "questions:\n  - {id: bytes, kind: number, prompt: How many, answer: 2097152, explanation: So many.}\n"
    author.edit("sums.en.yaml", "questions:\n", question)
    author.publish()
    assert ("How many 2097152 So many" in author.preview(), "proof" in author.preview()) == (True, False)
    listing = text_of(room.client(room.admin).get("/authoring"))
    assert ("sums teacher@example.test" in listing, "Your exercises" in listing) == (True, False)


@pytest.mark.parametrize(("model", "page"), [("+exercise", "/exercises/sale"), ("+quiz", "/quizzes/sale")])
def test_what_is_withdrawn_stays_open_while_it_is_assigned(room, settings, backend, model, page):
    author = Author(room, "sale", model)
    author.publish()
    assignment = room.assign("sale")
    question = author.client.post(f"{author.url}/remove")
    assert ("Cohorts that have it: 1" in question.text, "sale" in room[Catalog].exercises | room[Catalog].quizzes) == (
        True,
        True,
    )
    agree(author.client, question)
    for site in (room.site, Site(settings, room.db, backend, built_in_catalog())):
        learner = client_of(site, room.ann)
        assert (learner.get(page).status_code, page in learner.get("/").text) == (200, False)
    author.client.post(f"{room.url}/assignments/{assignment.id}/delete")
    assert learner.get(page).status_code == 404


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("${{ ''.__class__.__mro__ }}", "unsafe"),
        ("${{ lipsum.__globals__['os'].getpid() }}", "unsafe"),
        ("${% include '/etc/passwd' %}", "the template failed"),
        ("${{ 'x' | center(2000000000) }}", "the template"),
        ("${% for a in range(99999) %}${% for b in range(99999) %}${% endfor %}${% endfor %}", "too much time"),
    ],
)
def test_a_template_reaches_nothing_and_cannot_hold_the_server(room, template, words):
    author = Author(room)
    author.edit("task.en.md", "A sale", template)
    assert words in author.preview()
    assert author.client.post(f"{author.url}/try").status_code == 422
