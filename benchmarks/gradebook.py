"""How a gradebook of 500 learners by 100 assignments opens, and what ten times the attempts cost.

python -m benchmarks.gradebook
"""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

import click
from playwright.sync_api import sync_playwright
from sqlalchemy import insert

from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.models import Assignment
from labapp.cohorts.roster.rows import Learner
from labapp.db import Database, now
from labapp.labs.backends.local.backend import LocalBackend
from labapp.practice.models import Reveal
from labapp.settings import Settings
from labapp.site import Site
from labapp.submissions.models import ContentVersion, Submission

from .common import verdict

LEARNERS, ASSIGNMENTS, ROUNDS = 500, 100, 5
PAGES = {"page": "/cohorts/1", "all as CSV": "/cohorts/1/gradebook.csv"}


def fill(db: Database, attempts_each: int) -> None:
    """Every learner has tried every assignment. A third of the attempts are late, and a third follow a hint."""
    chance, due = random.Random(0), now() - timedelta(days=30)
    cohort = Cohorts(db).create("Large", "UTC", None)
    Members(db).enrol(
        AuditContext(cohort, None), [Learner(f"s{n}@example.test", f"Test {n}", f"{n:05}") for n in range(LEARNERS)]
    )
    items, members = [f"exercise-{n}" for n in range(ASSIGNMENTS)], Members(db).of(cohort)
    rules = {"weight": 1, "due_at": due, "late_percent": 10, "latest": False, "hint_percent": 5, "solution_percent": 50}
    stored = {
        "version": "v",
        "seed": 0,
        "cgroups": False,
        "outcome": "failed",
        "result": {"-": "-" * 1000},
        "evidence": bytes(2000),
    }
    with db.writing() as session:
        session.add(ContentVersion(digest="v", item_id="", files={}))
        session.add_all(Assignment(cohort_id=cohort.id, title=item, items=[item], **rules) for item in items)
        session.flush()
        for item in items:
            keys = [{"user_id": member.user_id, "exercise_id": item} for member in members]
            hint = {"step_id": "s", "kind": "hint", "number": 1, "created_at": due - timedelta(days=9)}
            session.execute(insert(Reveal), [key | hint for key in keys if chance.random() < 1 / 3])
            attempts = [
                {
                    "points": chance.randint(0, 10),
                    "max_points": 10,
                    "created_at": due + timedelta(chance.uniform(-8, 4)),
                }
                | {"user_id": key["user_id"], "item_id": item, "kind": "practice"}
                | stored
                for key in keys * attempts_each
            ]
            session.execute(insert(Submission), attempts)


def timed(work: Callable[[], object]) -> float:
    times = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def on_the_server(settings: Settings, db: Database) -> dict[str, tuple[float, float]]:
    """Seconds, and the peak of Python's allocations in MiB."""
    site = Site(settings, db, LocalBackend(settings), Catalog())
    client, figures = site.flask.test_client(), {}
    client.get(site.links.to_sign_in(Accounts(db).first_admin()))
    for name, path in PAGES.items():

        def fetch(path: str = path) -> None:
            assert b"Test 0" in client.get(path).data

        seconds = timed(fetch)
        tracemalloc.start()
        fetch()
        figures[name] = seconds, tracemalloc.get_traced_memory()[1] / (1 << 20)
        tracemalloc.stop()
    return figures


def in_chromium(data: Path) -> float:
    """From asking for the page to its first frame after loading."""
    command = [
        "env",
        f"LABAPP_DATA_DIR={data}",
        "LABAPP_SPARES=0",
        sys.executable,
        "-m",
        "labapp",
        "serve",
        "--port",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            link = next(line.strip() for line in server.stdout or () if "/sign-in/" in line)
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(link)

            def load() -> None:
                page.goto(link.partition("/sign-in/")[0] + PAGES["page"])
                page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

            return timed(load)
        finally:
            server.terminate()


@click.command(help=__doc__)
def main() -> None:
    measured = []
    for attempts_each in (1, 10):
        with tempfile.TemporaryDirectory() as data:
            settings = Settings.from_env({"LABAPP_DATA_DIR": data})
            (db := Database(settings)).migrate()
            fill(db, attempts_each)
            measured.append(figures := on_the_server(settings, db))
            seconds = in_chromium(Path(data))
        click.echo(f"{LEARNERS * ASSIGNMENTS * attempts_each} attempts")
        click.echo(f"  page in Chromium: {seconds:.2f} s, target 1: {verdict(seconds < 1)}")
        for name, (seconds, mib) in figures.items():
            click.echo(f"  {name} on the server: {seconds:.2f} s, {mib:.1f} MiB")
    for name in PAGES:
        slower, larger = (more / less for less, more in zip(measured[0][name], measured[1][name], strict=True))
        met = verdict(max(slower, larger) <= 10)
        click.echo(f"ten times the attempts, {name}: time × {slower:.1f}, memory × {larger:.1f}, target 10: {met}")


if __name__ == "__main__":
    main()
