"""A database that the last release's own code wrote."""

import contextlib
import csv
import dataclasses
import io
import json
import os
import sys
from pathlib import Path

import pytest
import sqlalchemy

from graders.quiz.grading import grade
from labapp.backup.restoring import restore
from labapp.db import Database
from labapp.quizzes.attempts import QuizAttempts
from labapp.site import Site
from tests.fake_backend import FakeBackend
from tests.labapp.classroom import client_of, form_on, text_of
from tests.support import built_in_catalog, checkout_of_release, eventually, run


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return checkout_of_release(tmp_path_factory.mktemp("release"))


RENAMED = {"exercise_versions": "content_versions", "quiz_versions": "content_versions", "attempts": "submissions"}
COLUMNS = {
    "attempts": {"exercise_id": "item_id"},
    "exercise_versions": {"exercise_id": "item_id"},
    "quiz_versions": {"quiz_id": "item_id", "texts": "files"},
    "corrections": {"attempt_id": "submission_id"},
    "disputes": {"attempt_id": "submission_id"},
    "quiz_attempts": {"max_points": "questions"},
}


def rows(db):
    (schema := sqlalchemy.MetaData()).reflect(db.engine)
    with db.engine.connect() as connection:
        return {
            name: list(map(dict, connection.execute(table.select()).mappings()))
            for name, table in schema.tables.items()
        }


def lost(before, after):
    """The tables that had a row which is nowhere now. What moved into a submission is looked for there."""
    submissions = {row["id"]: row for row in after["submissions"]}
    for row in after["exam_tasks"]:
        moved = submissions.get(row["submission_id"], {})
        row |= {"result": moved.get("result"), "evidence": None}
    for row in after["quiz_attempts"]:
        right = sum(each["mark"]["correct"] for each in after["quiz_answers"] if each["attempt_id"] == row["id"])
        moved = submissions.get(row["submission_id"], {"points": right})
        row |= {"points": moved["points"], "finished_at": moved.get("created_at")}

    def is_kept(table, row):
        wanted = {COLUMNS.get(table, {}).get(key, key): value for key, value in row.items()}
        return any(wanted.items() <= each.items() for each in after[RENAMED.get(table, table)])

    return {table for table, held in before.items() if not all(is_kept(table, row) for row in held)}


@pytest.fixture
def made(release, empty_db, database_url, tmp_path):
    env = {"LABAPP_DATA_DIR": str(tmp_path), "LABAPP_DATABASE_URL": database_url, "PYTHONPATH": str(release)}
    script = Path(__file__).with_name("write_with_release.py")
    return json.loads(run(sys.executable, script, env=os.environ | env, cwd=release))


def assert_it_works(site, made):
    teacher = client_of(site, site.accounts.with_email("teacher@example.test"))
    assert site.flask.secret_key == made["key"]

    def scores():
        book = teacher.get("/api/v1/cohorts/1/gradebook", headers={"Authorization": f"Bearer {made['token']}"}).json
        return [[*(each["score"] for each in row["scores"]), row["total"]] for row in book["learners"]]

    assert made["scores"] == [[100, 100, 100, 100], [87.35, None, None, 43.67]]
    assert scores() == [[100, 100, 100, 6, 100], [87.35, None, None, 6, 43.68]]  # the exam is there, and in no total
    results = csv.DictReader(io.StringIO(teacher.get("/cohorts/1/exams/1/results.csv").data.decode("utf-8-sig")))
    assert [(row["score"], row["provisional"]) for row in results] == [("6", "yes"), ("6", "no")]
    report = text_of(teacher.get("/exams/1/report"))
    assert ("Final" in report, " 0 s used" in report) == (True, True)
    form_on(teacher.get("/cohorts/1/exams/1"), "Save")(teacher, weight="4")
    assert scores()[0][-1] == 53
    assert ("Upheld" in (disputes := text_of(teacher.get("/cohorts/1/disputes"))), "Open" in disputes) == (True, True)
    assert "It was regraded" in teacher.get("/cohorts/1/learners/3/attempts/1").text

    bob, quiz = site.accounts.with_email("b@example.test"), built_in_catalog().quizzes["probes-quiz"]
    assert site.submissions.best(bob)[quiz.id].points == made["quiz_points"] > 0
    run = site.flask.extensions["services"][QuizAttempts].get(bob, quiz.id)
    result, evidence = grade(run.quiz, run.marks)
    assert (run.result, site.submissions.evidence(run.attempt.submission_id).to_json()) == (result, evidence.to_json())

    admin = client_of(site, site.accounts.first_admin())
    assert "Half way" in admin.get("/exams/3").text
    admin.post("/exams/3/submit")
    eventually(lambda: admin.get("/exams/3/clock").json["state"] == "finished")

    taken = client_of(site).post(made["rivals_link"], data={"password": "the rival's own"}, follow_redirects=True)
    assert ("Autumn" in taken.text, "Spring" in taken.text) == (True, False)
    assert "87.35" in teacher.get("/cohorts/1").text


def assert_it_is_served(settings, db, made):
    site = Site(settings, db, FakeBackend(settings), built_in_catalog()).start()
    try:
        assert_it_works(site, made)
        ann = site.accounts.with_email("a@example.test")
        eventually(lambda: not (lab := site.labs.view(ann)) or lab.state == "failed")  # it had no cluster to wake
    finally:
        site.worker.stop()


def test_it_opens_whole_and_only_wrong_scores_change(made, empty_db, tmp_path, settings):
    before = rows(db := empty_db)
    assert [name for name, held in before.items() if not held] == []
    db.migrate()
    assert lost(before, rows(db)) == {"alembic_version", "sign_in_links", "labs"}
    assert [link["digest"] for link in rows(db)["invitations"]] == [link["digest"] for link in before["sign_in_links"]]
    assert [(lab["id"], lab["state"]) for lab in rows(db)["labs"]] == [(before["labs"][0]["id"], "asleep")]
    assert_it_is_served(dataclasses.replace(settings, data_dir=tmp_path), db, made)


@pytest.mark.one_database
def test_its_backup_is_restored(made, tmp_path, settings):
    restored = dataclasses.replace(settings, data_dir=tmp_path / "restored")
    restore(restored, tmp_path / "backup.tar.gz")
    with contextlib.closing(Database(restored)) as db:
        assert_it_is_served(restored, db, made)
