"""A database that the last release's own code wrote."""

import csv
import io
import json
import os
import sys
from pathlib import Path

import pytest
import sqlalchemy

from labapp.site import Site
from tests.labapp.classroom import client_of, text_of
from tests.support import built_in_catalog, checkout_of_release, run


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return checkout_of_release(tmp_path_factory.mktemp("release"))


def rows(db, like=None):
    """Every table's, in the columns that `like` has."""
    (schema := sqlalchemy.MetaData()).reflect(db.engine)
    with db.engine.connect() as connection:
        found = {
            name: [dict(row) for row in connection.execute(table.select().order_by(*table.primary_key)).mappings()]
            for name, table in schema.tables.items()
        }
    return (
        {name: [{key: row[key] for key in old[0]} for row in found[name]] for name, old in like.items()}
        if like
        else found
    )


def test_it_opens_whole_and_only_wrong_scores_change(release, empty_db, database_url, tmp_path, settings, backend):
    env = {
        **os.environ,
        "LABAPP_DATA_DIR": str(tmp_path),
        "LABAPP_DATABASE_URL": database_url,
        "PYTHONPATH": str(release),
    }
    made = json.loads(run(sys.executable, Path(__file__).with_name("write_with_release.py"), env=env, cwd=release))
    before = rows(db := empty_db)
    assert [name for name, held in before.items() if not held] == []
    db.migrate()
    after = rows(db, like=before)
    assert {name for name in before if before[name] != after[name]} == {"alembic_version", "labs", "sign_in_links"}
    assert [link["digest"] for link in rows(db)["invitations"]] == [link["digest"] for link in before["sign_in_links"]]

    site = Site(settings, db, backend, built_in_catalog())
    teacher, headers = (
        client_of(site, site.accounts.with_email("teacher@example.test")),
        {"Authorization": f"Bearer {made['token']}"},
    )
    book = teacher.get("/api/v1/cohorts/1/gradebook", headers=headers).json
    assert made["scores"] == [[100, 100, 100, 100], [87.35, None, None, 43.67]]
    assert [[*(each["score"] for each in row["scores"]), row["total"]] for row in book["learners"]] == [
        [100, 100, 100, 100],
        [87.35, None, None, 43.68],
    ]
    results = csv.DictReader(io.StringIO(teacher.get("/cohorts/1/exams/1/results.csv").data.decode("utf-8-sig")))
    assert [(row["score"], row["provisional"]) for row in results] == [("6", "yes"), ("6", "no")]
    report = text_of(teacher.get("/exams/1/report"))
    assert ("Final" in report, " 0 s used" in report) == (True, True)

    taken = client_of(site).post(made["rivals_link"], data={"password": "the rival's own"}, follow_redirects=True)
    assert ("Autumn" in taken.text, "Spring" in taken.text) == (True, False)
    assert "87.35" in teacher.get("/cohorts/1").text
