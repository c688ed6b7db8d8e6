"""A class on one machine, through a real server: it grows until a target is missed. And 100 labs, one after another.

    python -m benchmarks.classroom [--part class|churn]... [--learners N] [--against CHECKOUT]

The learners and readers are threads of this process, so they share the machine with what they measure.
"""

import contextlib
import itertools
import random
import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import click
import psutil

from .common import ROOT, against, verdict
from .school import school
from .visitor import PROMPT, Reply, Visitor

T = TypeVar("T")

EXERCISE = "startup-budget"
COMMANDS = (
    "kubectl get pods",
    "kubectl run web --image=nginx",
    "kubectl describe pod web",
    "kubectl exec web -- ls /",
    "kubectl logs web",
    "kubectl delete pod web",
)
COURSES = ("probes", "canary", "eviction", "services", "helm", "volumes")
TARGETS_MS = {"echo": 50, "page": 200, "check": 1000}
READERS, STEP, SECONDS = 200, 2, 90
CLASS_RATIO = 1.5


class Class:
    def __init__(self) -> None:
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []
        self.over = threading.Event()

    def repeat(self, pause: tuple[float, float], work: Callable[[], object]) -> None:
        def loop() -> None:
            self.over.wait(random.uniform(0, pause[1]))
            while not self.over.is_set():
                try:
                    work()
                except Exception as error:
                    self.errors.append(repr(error))
                self.over.wait(random.uniform(*pause))

        threading.Thread(target=loop, daemon=True).start()

    def timed(self, kind: str, work: Callable[..., T], *arguments: object) -> T:
        began, result = time.monotonic(), work(*arguments)
        self.times[kind].append(1000 * (time.monotonic() - began))
        if isinstance(result, Reply) and (result.status >= 400 or 'data-outcome="errored"' in result.text):
            self.errors.append(f"{arguments}: {result.status} {result.text[-200:]}")
        return result

    def add_reader(self, reader: Visitor) -> None:
        """Every 20 seconds, half of them open a page of a course and half answer a question."""
        course, question = random.choice(COURSES), [""]

        def read() -> None:
            self.timed("page", reader.ask, "GET", random.choice(("/", f"/courses/{course}", f"/exercises/{EXERCISE}")))

        def answer() -> None:
            path = question[0] or self.timed("page", reader.ask, "POST", f"/quizzes/{course}-quiz/attempts").location
            page = self.timed("page", reader.ask, "GET", path)
            ranks = [str(rank + 1) for rank in range(page.text.count("<select"))]
            self.timed(
                "page", reader.submit, path, ranks or ["kubectl get pods" if "typed command" in page.text else "1"]
            )
            question[0] = self.timed("page", reader.ask, "GET", path).find(r'href="(/quizzes/[^"]+/attempts/[^"]+)')

        self.repeat((10, 30), random.choice((read, answer)))

    def add_learner(self, learner: Visitor, stack: contextlib.ExitStack) -> None:
        """Types a command, thinks for 10 seconds, and checks every 20. Their page polls the cluster."""
        panel = learner.start(EXERCISE).find(r'hx-get="([^"]+/cluster[^"]*)')
        learner.await_set_up(EXERCISE)
        terminal, commands = stack.enter_context(learner.terminal(EXERCISE)), itertools.cycle(COMMANDS)

        def work() -> None:
            for key in next(commands):
                self.timed("echo", terminal.press, key, key.encode())
                time.sleep(random.uniform(0.08, 0.2))
            terminal.press("\r", PROMPT)

        self.repeat((5, 15), work)
        self.repeat((2, 2), lambda: self.timed("panel", learner.ask, "GET", panel))
        self.repeat((10, 30), lambda: self.timed("check", learner.check, EXERCISE))

    def report(self, learners: int) -> bool:
        self.times.clear()
        psutil.cpu_percent()
        time.sleep(SECONDS)
        p95 = {kind: statistics.quantiles(times, n=20)[-1] for kind, times in list(self.times.items())}
        met = not self.errors and all(p95[kind] < target for kind, target in TARGETS_MS.items())
        figures = ", ".join(f"{kind} {p95[kind]:.0f} ms (of {len(self.times[kind])})" for kind in sorted(p95))
        load = f"CPU {psutil.cpu_percent():.0f}%, {len(self.errors)} errors"
        click.echo(f"{learners} learners, {READERS} readers: p95 {figures}; {load}: {verdict(met)}")
        for error in self.errors[:3]:
            click.echo(f"  {error}")
        return met


def measure_class(first: int, checkout: Path) -> int:
    """The largest class that met every target, or 0 if not even the first did."""
    with school(spares=0, checkout=checkout) as site, contextlib.ExitStack() as stack:
        stack.callback((room := Class()).over.set)
        readers, size = site.enrol(READERS), 0
        while True:
            with ThreadPoolExecutor(STEP) as pool:
                list(pool.map(lambda learner: room.add_learner(learner, stack), site.enrol(STEP if size else first)))
            while readers:
                room.add_reader(readers.pop())
            time.sleep(20)  # until everyone is under way
            if not room.report(grown := size + STEP if size else first):
                return size
            size = grown


def measure_churn() -> None:
    def start_and_stop(learner: Visitor) -> None:
        learner.start("probes-three-ways")
        with learner.terminal("probes-three-ways") as terminal:
            terminal.run("echo > notes.txt")
        learner.await_set_up("probes-three-ways")
        learner.check("probes-three-ways")
        learner.stop("probes-three-ways")

    with school(spares=0) as site, ThreadPoolExecutor(2) as pool:
        learners = site.enrol(2)
        for done in range(2, 101, 2):
            list(pool.map(start_and_stop, learners))
            if done == 10 or done % 25 in (0, 1):
                while site.labs():
                    time.sleep(0.1)
                server, used = site.server, (machine := psutil.virtual_memory()).total - machine.available
                click.echo(
                    f"after {done} labs: the server has {server.memory_info().rss >> 20} MiB, {server.num_fds()} files "
                    f"and {server.num_threads()} threads; the machine uses {used >> 20} MiB"
                )


PARTS = ("class", "churn")


@click.command(help=__doc__)
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True)
@click.option("--learners", default=10, help="The size that the class grows from.")
@against
def main(parts: tuple[str, ...], learners: int, against: Path | None) -> None:
    random.seed(0)
    if "class" in (parts or PARTS):
        theirs = measure_class(learners, against) if against else 0
        ours = measure_class(max(theirs, learners), ROOT)
        if theirs:
            figures = f"{ours} against {theirs}, ratio {ours / theirs:.2f}"
            click.echo(f"Learners: {figures}, target {CLASS_RATIO}: {verdict(ours >= CLASS_RATIO * theirs)}")
    if "churn" in (parts or PARTS):
        measure_churn()


if __name__ == "__main__":
    main()
