"""The first minutes of a class, through a real server: one learner's Start, twelve at once, and prepared labs.

python -m benchmarks.first_minutes [--part one|twelve|prepared]... [--against CHECKOUT]
"""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from labapp.accounts.links import Links
from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments, Rules
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.db import Database

from .classroom import EXERCISE
from .common import ROOT, against, compare, spread, verdict
from .school import school
from .visitor import FORM, Visitor

PROMPT_SECONDS, TWELVE_RATIO, PREPARED_SECONDS, PREPARED_LEARNERS = 1, 0.45, 3, 18


def press_start(learner: Visitor) -> tuple[float, float, float]:
    """Seconds until a prompt, until a kubectl typed at that prompt has listed the node, and until set-up has ended."""
    began = time.monotonic()
    learner.start(EXERCISE)
    with learner.terminal(EXERCISE) as terminal:
        prompt = time.monotonic() - began
        assert " Ready " in (shown := terminal.run("kubectl get nodes")), shown
        answer = time.monotonic() - began
    learner.await_set_up(EXERCISE)
    return prompt, answer, time.monotonic() - began


def together(learners: list[Visitor]) -> tuple[float, ...]:
    """The slowest of each."""
    with ThreadPoolExecutor(len(learners)) as pool:
        return tuple(map(max, zip(*pool.map(press_start, learners), strict=True)))


def measure_one(checkouts: list[Path]) -> None:
    for title, spares, checkout in (*(("no spare", 0, each) for each in checkouts), ("a spare", 1, ROOT)):
        times = []
        with school(spares, checkout) as site:
            for learner in site.enrol(5):
                learner.ask("GET", f"/exercises/{EXERCISE}")
                time.sleep(8 if spares else 1)  # reading the task
                times.append(press_start(learner))
                learner.stop(EXERCISE)
        prompts, answers, _ = zip(*times, strict=True)
        figures = f"a prompt after {spread(prompts, 2)} s, kubectl's answer after {spread(answers)} s"
        click.echo(
            f"{checkout.name}, {title}: {figures}; target {PROMPT_SECONDS}: {verdict(max(prompts) <= PROMPT_SECONDS)}"
        )


def measure_twelve(checkouts: list[Path]) -> None:
    last = []
    for checkout in checkouts:
        with school(0, checkout) as site:
            prompt, _, set_up = together(site.enrol(12))
        click.echo(
            f"{checkout.name}, twelve at once: the last prompt after {prompt:.1f} s, set up after {set_up:.0f} s"
        )
        last.append(set_up)
    for theirs in last[1:]:
        compare("Seconds until the last is set up", last[:1], [theirs], TWELVE_RATIO, 0)


def measure_prepared(checkouts: list[Path]) -> None:
    with school(spares=0) as site:
        accounts = Accounts(db := Database(site.settings))
        audit = AuditContext(Cohorts(db).create("Class", "UTC", admin := accounts.first_admin()), admin)
        Members(db).enrol(audit, [Learner(f"{number}@example.test", "") for number in range(PREPARED_LEARNERS)])
        assignment = Assignments(db, Catalog()).add(audit, EXERCISE, Rules())
        learners = [Visitor(site.url + Links(db).to_sign_in(each.user)) for each in Members(db).of(audit.cohort)]
        instructor, page = Visitor(site.admins_link), f"/cohorts/{audit.cohort.id}/assignments/{assignment.id}/labs"
        began = time.monotonic()
        instructor.ask("POST", page, "lesson_at=", FORM)
        while f"Ready: {len(learners)}." not in (reply := instructor.ask("GET", page)).text:
            assert "did not start" not in reply.text, reply.text
            time.sleep(2)
        click.echo(f"{len(learners)} labs were prepared in {time.monotonic() - began:.0f} s")
        for learner in learners:
            learner.ask("GET", f"/exercises/{EXERCISE}")
        prompt, answer, _ = together(learners)
    figures = f"the last prompt after {prompt:.1f} s, the last kubectl's answer after {answer:.1f} s"
    click.echo(f"All pressed Start: {figures}, target {PREPARED_SECONDS}: {verdict(answer <= PREPARED_SECONDS)}")


PARTS = {"one": measure_one, "twelve": measure_twelve, "prepared": measure_prepared}


@click.command(help=__doc__)
@click.option("--part", "parts", type=click.Choice(list(PARTS)), multiple=True)
@against
def main(parts: tuple[str, ...], against: Path | None) -> None:
    for name in parts or PARTS:
        PARTS[name]([ROOT, *filter(None, [against])])


if __name__ == "__main__":
    main()
