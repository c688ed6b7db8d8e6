"""Two workers on one database."""

import threading

import pytest
from sqlalchemy import select

from labapp.jobs.lease import LeaseLost
from labapp.jobs.models import Job
from labapp.jobs.worker import LEASE, Worker
from tests.support import eventually


@pytest.fixture
def start(db):
    def start_worker(handler, alone=False, **options):
        workers.append(worker := Worker(db))
        worker.handle("test", handler, **options)
        worker.start(alone)
        return worker

    workers = []
    yield start_worker
    for worker in workers:
        worker.stop(release=False)


def request(db, *keys):
    with db.writing() as session:
        for key in keys:
            Worker(db).request(session, "test", key)


def jobs(db):
    with db.reading() as session:
        return list(session.scalars(select(Job)))


def test_each_job_runs_once_and_one_that_was_rolled_back_never(db, start):
    ran = []
    for _ in range(2):
        start(lambda lease: ran.append(lease.key))
    with pytest.raises(ZeroDivisionError), db.writing() as session:
        Worker(db).request(session, "test", "never"), session.flush(), 1 / 0
    request(db, *range(30))
    eventually(lambda: not jobs(db))
    assert sorted(ran) == sorted(map(str, range(30)))


def test_a_lapsed_lease_goes_to_another_worker_and_the_first_can_write_nothing_more(db, start, clock):
    held, ran = [], []
    first = start(lambda lease: held.append(lease) or lease.pause(600))
    request(db, "a")
    eventually(lambda: held)
    first.stop(release=False)
    go_on = threading.Event()
    start(lambda lease: ran.append(lease.tries) or (go_on.wait() and None))
    assert jobs(db)[0].holder == held[0].token
    clock.shift(LEASE)
    assert eventually(lambda: ran) == [2]
    held[0].lost = False  # as on a server that was cut off, and does not know yet
    with pytest.raises(LeaseLost):
        held[0].write(lambda session: None)
    go_on.set()
    eventually(lambda: not jobs(db))


@pytest.mark.parametrize("released", [False, True])
def test_no_lease_is_waited_for_after_a_clean_stop_or_by_the_only_server(db, start, released):
    held = []
    first = start(lambda lease: held.append(lease) or lease.pause(600))
    request(db, "a")
    eventually(lambda: held)
    lapses_at = jobs(db)[0].run_at
    first.stop(released)
    second = Worker(db)
    second.start(alone=not released)
    second.stop()
    assert (jobs(db)[0].holder, jobs(db)[0].run_at < lapses_at) == (None, True)


def test_a_job_that_is_requested_while_it_runs_is_woken_and_runs_again(db, start):
    ran = []
    start(lambda lease: ran.append(lease.key) or (lease.pause(600) if len(ran) == 1 else None))
    request(db, "a")
    eventually(lambda: ran)
    request(db, "a")
    eventually(lambda: not jobs(db))
    assert ran == ["a", "a"]


def test_a_job_that_fails_is_tried_again_later(db, start, clock):
    tries = []
    start(lambda lease: tries.append(lease.tries) or (1 / 0 if lease.tries < 3 else None))
    request(db, "a")
    eventually(lambda: clock.shift(1) or not jobs(db))
    assert tries == [1, 2, 3]


def test_a_limit_on_a_kind_holds_across_workers(db, start):
    running = []
    for _ in range(2):
        start(lambda lease: running.append(sum(job.holder is not None for job in jobs(db))), at_once=1)
    request(db, *"abcdef")
    eventually(lambda: not jobs(db))
    assert running == [1] * 6
