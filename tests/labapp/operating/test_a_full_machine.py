"""A machine with one place for a lab, whose database goes away for a while."""

import dataclasses
import json
import logging
import re
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from unittest import mock

import pytest
from prometheus_client.parser import text_string_to_metric_families

from labapp import telemetry
from labapp.accounts.tokens import Tokens
from labapp.backup.making import back_up
from labapp.catalog.catalog import Catalog
from labapp.db import Database
from labapp.labs import controller
from labapp.labs.backends.local.backend import LocalBackend
from labapp.practice import checking
from labapp.settings import Settings
from labapp.site import Site
from tests.labapp.classroom import Classroom, text_of
from tests.support import eventually, sh

TICKET = "/exercises/ticket"


@pytest.fixture
def room(settings, postgres):
    with postgres.database() as url:
        small = dataclasses.replace(settings, max_labs=1, database_url=url)
        (db := Database(small)).migrate()
        yield (room := Classroom(Site(small, db, LocalBackend(small), Catalog()).start(), db))
        for user in (room.teacher, room.bob, room.ann):
            room.site.labs.discard_and_wait(user)
        room.site.worker.stop()
        db.close()


def figures(room):
    headers = {"Authorization": f"Bearer {room[Tokens].issue(room.admin, 'Prometheus')}"}
    families = text_string_to_metric_families(room.client().get("/api/v1/metrics", headers=headers).text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_the_queue_an_outage_a_backup_and_the_operators_page(room, postgres, tmp_path):
    ann, bob, teacher, admin = map(room.client, (room.ann, room.bob, room.teacher, room.admin))
    before = figures(room)
    for client in (ann, teacher, bob):
        client.post(f"{TICKET}/lab/start")
    assert "You are number 2 in the queue" in bob.get(TICKET).text
    teacher.post(f"{TICKET}/lab/stop")
    eventually(lambda: "You are number 1 in the queue" in bob.get(TICKET).text)
    eventually(lambda: room.site.labs.view(room.ann).state == "ready")
    assert [figures(room)["labapp_labs", state] for state in ("queued", "starting", "ready")] == [1, 0, 1]
    memory = re.search(r"Learner A a@example.test A ticket Running .* ([\d.]+) MiB \d+ s", text_of(admin.get("/labs")))
    assert 150 < float(memory[1]) < 900

    lab, graded, may_save = room.site.labs.use(room.ann, "ticket"), [], threading.Event()
    sh(lab, "echo grey > colour.txt")

    def grade(*arguments, real=checking.grade):
        graded.append(real(*arguments))
        may_save.wait()
        return graded[0]

    with mock.patch.object(checking, "grade", grade), ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda client: client.post(f"{TICKET}/attempts"), (ann, room.client(room.ann))))
        eventually(lambda: graded)
    postgres.crash()
    try:
        may_save.set()
        away = ann.get(TICKET)
        assert (away.status_code, "cannot use its database just now" in away.text) == (503, True)
        sh(lab, "echo large > size.txt")
    finally:
        postgres.start()
    progress = eventually(lambda: room.site.submissions.best(room.ann))["ticket"]
    assert (progress.points, progress.attempts, len(graded)) == (3, 1, 1)

    sh(lab, "chmod 0 size.txt")
    with (tmp_path / "backup").open("wb") as file:
        back_up(room[Settings], file)
    with tarfile.open(tmp_path / "backup") as backup:
        assert backup.extractfile(f"workspaces/{room.ann.key}/ticket/size.txt").read() == b"large\n"

    admin.post(f"/labs/{room.site.labs.view(room.ann).id}/stop")
    assert "An admin stopped the lab" in ann.get(TICKET).text
    eventually(lambda: room.site.labs.view(room.bob).state == "ready")
    assert (room.site.labs.workspaces(room.ann) / "ticket/size.txt").read_text() == "large\n"
    counted = [("labapp_lab_start_seconds_count",), ("labapp_grading_seconds_count", "failed")]
    eventually(lambda: [figures(room)[name] - before.get(name, 0) for name in counted] == [2, 1])

    with mock.patch.object(controller, "LONGEST_ABSENCE", timedelta()):
        teacher.post(f"{TICKET}/lab/start")
        eventually(lambda: "lost your place" in teacher.get(TICKET).text)
    ann.post(f"{TICKET}/lab/start")
    unattended = room.site.labs.use(room.bob, "ticket")
    unattended.folder.renew_lease(0)
    eventually(lambda: room.site.labs.view(room.ann).position is None)


@pytest.mark.parametrize("as_json", [False, True])
def test_a_log_line_is_one_line_with_its_values_in_fields(capsys, as_json):
    with mock.patch.object(logging.root, "handlers", []):
        telemetry.start_logging(as_json)
        logging.getLogger("labapp.any").warning("A lab did not start", extra={"cause": "two\nlines", "user": 7})
    [line] = capsys.readouterr().err.splitlines()
    if as_json:
        assert json.loads(line).items() >= {"message": "A lab did not start", "cause": "two\nlines", "user": 7}.items()
    else:
        assert line.endswith('WARNING A lab did not start cause="two\\nlines" user=7')
