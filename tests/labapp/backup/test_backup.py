"""Backups are made and restored by the commands, between databases of both kinds."""

import contextlib
import dataclasses
import io
import json
import os
import socket
import stat
import subprocess
import sys
import tarfile

import pytest
from click.testing import CliRunner
from sqlalchemy import select, update

from labapp.accounts.models import User
from labapp.accounts.service import Accounts
from labapp.authoring.drafts import NEW_QUIZ, Drafts
from labapp.backup import rows
from labapp.catalog import scaffold
from labapp.cli import backup, restore
from labapp.db import Base, Database
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.people.privacy import Privacy
from labapp.settings import Settings
from tests.support import labapp


def run(command, file, data_dir, url="", packs=""):
    """What it printed, or the problem that it raised."""
    env = {"LABAPP_DATA_DIR": str(data_dir), "LABAPP_DATABASE_URL": url, "LABAPP_PACKS": str(packs)}
    ran = CliRunner().invoke(command.command, [str(file)], env=env)
    return str(ran.exception) if ran.exception else ran.output


def opened(data_dir, url=""):
    return contextlib.closing(Database(dataclasses.replace(Settings(data_dir, data_dir), database_url=url)))


def everything(db):
    with db.reading() as session:
        return {
            table.name: session.execute(select(table).order_by(*table.primary_key)).all() for table in rows.tables()
        }


@pytest.mark.parametrize("to_postgresql", [False, True])
def test_everything_comes_back_though_a_write_is_under_way(room, tmp_path, database_url, postgres, to_postgresql):
    room[Privacy].delete(deleted := room.site.accounts.create("gone@example.test", "", "learner"))
    room.assign()
    attempt = room.attempt(room.ann, colour="серый")
    room.client(room.ann).post(
        f"{room.url}/learners/{room.ann.id}/attempts/{attempt.id}/disputes", data={"check": "paint/colour", "text": "x"}
    )
    room.client(room.bob).post("/quizzes/probes-quiz/attempts")
    room[Drafts].create(room.teacher, "mine", NEW_QUIZ)
    room[CohortExams].add(room.audit, {"ticket": 100 / 3}, Window("Final"))
    (workspace := tmp_path / "workspaces" / room.ann.key / "ticket").mkdir(parents=True)
    (workspace / "notes.txt").write_text("mine")
    (workspace / "notes.txt").chmod(0o4700)
    (workspace / "link").symlink_to("/etc/passwd")
    with (workspace / "sparse").open("wb") as sparse:
        sparse.truncate(1 << 36)
    scaffold.new_exercise(tmp_path / "pack/exercises/week/first")
    before, file, new = everything(room.db), tmp_path / "backup.tar.gz", tmp_path / "new"

    with room.db.writing() as session:
        session.execute(update(User).values(name="Not committed yet"))
        assert "Wrote" in run(backup, file, tmp_path, database_url, tmp_path / "pack")
    assert (stat.S_IMODE(file.stat().st_mode), file.stat().st_size < 1 << 20) == (0o600, True)

    with postgres.database() if to_postgresql else contextlib.nullcontext("") as url, opened(new, url) as db:
        db.migrate()
        Accounts(db).first_admin()  # the new server has been started once
        assert f"LABAPP_PACKS={new}/packs/1-pack\n" in run(restore, file, new, url)
        assert everything(db) == before
        assert Accounts(db).create("new@example.test", "", "learner").id == deleted.id + 1
        assert "workspaces is not empty" in run(restore, file, new, url)
        assert ("is in use" in run(restore, file, tmp_path / "third", url)) == to_postgresql
    restored = new / workspace.relative_to(tmp_path)
    assert ((restored / "notes.txt").read_text(), str((restored / "link").readlink())) == ("mine", "/etc/passwd")
    assert stat.S_IMODE((restored / "notes.txt").stat().st_mode) == 0o700
    assert (new / "packs/1-pack/exercises/week/first/exercise.yaml").exists()


def test_a_backup_is_read_from_standard_input_though_that_is_a_socket(tmp_path):
    with opened(tmp_path / "old") as db:
        db.migrate()
        Accounts(db).create("a@example.test", "A", "learner")
    run(backup, tmp_path / "old.tgz", tmp_path / "old")
    sender, stdin = socket.socketpair()
    command, env = (
        [sys.executable, "-m", "labapp", "restore", "-"],
        {**os.environ, "LABAPP_DATA_DIR": f"{tmp_path}/new"},
    )
    with sender, stdin, subprocess.Popen(command, stdin=stdin, env=env):
        sender.sendall((tmp_path / "old.tgz").read_bytes())
        sender.shutdown(socket.SHUT_WR)
    with opened(tmp_path / "new") as db:
        assert Accounts(db).with_email("a@example.test").name == "A"


def test_the_command_knows_every_table_that_the_migrations_make(tmp_path):
    """It is run apart, since here the site has loaded every model."""
    with opened(tmp_path / "old") as db:
        db.migrate("0002")
        with db.engine.begin() as connection:
            connection.exec_driver_sql("INSERT INTO users VALUES (7, 'key', 'a' || char(0), '2026-01-01 00:00:00')")
        assert labapp("backup", tmp_path / "old.tgz", data_dir=tmp_path / "old").returncode == 0
        assert not db.is_current()
    assert labapp("restore", tmp_path / "old.tgz", data_dir=tmp_path / "new").returncode == 0
    with opened(tmp_path / "new") as db:
        assert Accounts(db).first_admin().id == 7
    assert {table.name for table in rows.tables()} == set(Base.metadata.tables) - {
        "labs",
        "jobs",
        "sent_forms",
        "raised_hands",
        "mails",
        "password_guesses",
    }


def archive(files):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as made:
        for name, text in files.items():
            (member := tarfile.TarInfo(name)).size = len(text)
            made.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


WHOLE = {"backup.json": json.dumps({"format": 1, "packs": []}), "workspaces/a/b": "c"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"plain text", "cannot be unpacked"),
        (archive(WHOLE)[:-40], "cannot be unpacked"),
        (archive({"notes.txt": ""}), "is not a backup"),
        (archive(WHOLE), "is not a backup"),
        (archive({"backup.json": '{"format": 2}'}), "newer release"),
        (archive({**WHOLE, "database/labapp.sqlite3": "damaged" * 100}), "cannot be opened"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_and_changes_nothing(tmp_path, data, message):
    (file := tmp_path / "file").write_bytes(data)
    said = run(restore, file, tmp_path / "data")
    assert (message in said, str(file) in said, list(tmp_path.glob("data/workspaces/*"))) == (True, True, [])


def test_a_backup_that_fails_leaves_the_last_one(tmp_path):
    (file := tmp_path / "last.tar.gz").write_text("the last one")
    assert "nothing to back up" in run(backup, file, tmp_path / "nowhere")
    assert (file.read_text(), list(tmp_path.iterdir())) == ("the last one", [file])
    assert "No such file or directory" in run(backup, tmp_path / "no/folder", tmp_path)
