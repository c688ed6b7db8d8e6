"""A class on one machine, through a real server: starts, a growing class until a target is missed, and 100 labs.

    python -m benchmarks.classroom [--part starts|class|churn]... [--learners N]

The learners and readers are threads of this process, so they share the machine with what they measure.
"""

import contextlib
import itertools
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import click
import psutil

from labapp.accounts.links import Links
from labapp.accounts.models import Role
from labapp.accounts.service import Accounts
from labapp.db import Database
from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Settings

from .start import verdict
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


class School:
    def __init__(self, settings: Settings, url: str, server: psutil.Process) -> None:
        self.settings, self.server, self._url = settings, server, url
        self._db, self._numbers = Database(settings), itertools.count()

    def enrol(self) -> Visitor:
        user = Accounts(self._db).create(f"{next(self._numbers)}@example.test", "Learner", Role.LEARNER)
        return Visitor(self._url + Links(self._db).to_sign_in(user))

    def labs(self, pattern: str = "*") -> list[str]:
        return [path.name for path in self.settings.data_path("labs").glob(pattern)]


@contextlib.contextmanager
def school(spares: int) -> Iterator[School]:
    with tempfile.TemporaryDirectory() as data:
        env = {**os.environ, "LABAPP_DATA_DIR": data, "LABAPP_SPARES": str(spares), "LABAPP_MAX_LABS": "1000"}
        command = [sys.executable, "-m", "labapp", "serve", "--port", "0"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True, start_new_session=True) as server:
            url = next(filter(None, (re.search(r"http://[^/]+", line) for line in server.stdout or ())))[0]
            opened = School(Settings.from_env(env), url, psutil.Process(server.pid))
            try:
                yield opened
            finally:
                server.terminate()
                server.wait()
                for name in opened.labs():
                    LocalBackend(opened.settings).attach(name).destroy()


def measure_starts() -> None:
    for title, spares in (("cold", 0), ("with a spare", 1)):
        prompts, ready = [], []
        with school(spares) as site:
            for learner in (site.enrol() for _ in range(5)):
                learner.ask("GET", f"/exercises/{EXERCISE}")
                time.sleep(15 if spares else 1)  # reading the task
                began = time.monotonic()
                learner.start(EXERCISE)
                with learner.terminal(EXERCISE) as terminal:
                    prompts.append(time.monotonic() - began)
                    assert "worker-1" in terminal.run("kubectl get nodes")
                learner.await_set_up(EXERCISE)
                ready.append(time.monotonic() - began)
                learner.stop(EXERCISE)
        figures = f"{statistics.median(prompts):.2f} s ({min(prompts):.2f} to {max(prompts):.2f})"
        target = f", target 1 s: {verdict(max(prompts) < 1)}" if spares else ""
        click.echo(f"Start to prompt, {title}: {figures}{target}; set up after {statistics.median(ready):.1f} s")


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


def measure_class(first: int) -> None:
    with school(spares=0) as site, contextlib.ExitStack() as stack:
        stack.callback((room := Class()).over.set)
        readers = [site.enrol() for _ in range(READERS)]
        for size in itertools.count(first, STEP):
            newcomers = [site.enrol() for _ in range(size if size == first else STEP)]
            with ThreadPoolExecutor(len(newcomers)) as pool:
                began = time.monotonic()
                list(pool.map(lambda learner: room.add_learner(learner, stack), newcomers))
            click.echo(f"{len(newcomers)} started at once: the last was set up after {time.monotonic() - began:.0f} s")
            while readers:
                room.add_reader(readers.pop())
            time.sleep(30)  # until everyone is under way
            if not room.report(size):
                return


def measure_churn() -> None:
    def start_and_stop(learner: Visitor) -> None:
        learner.start("probes-three-ways")
        with learner.terminal("probes-three-ways") as terminal:
            terminal.run("echo > notes.txt")
        learner.await_set_up("probes-three-ways")
        learner.check("probes-three-ways")
        learner.stop("probes-three-ways")

    with school(spares=0) as site, ThreadPoolExecutor(2) as pool:
        learners = [site.enrol(), site.enrol()]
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


PARTS = ("starts", "class", "churn")


@click.command(help=__doc__)
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True)
@click.option("--learners", default=10, help="The size that the class grows from.")
def main(parts: tuple[str, ...], learners: int) -> None:
    random.seed(0)
    for name in parts or PARTS:
        {"starts": measure_starts, "class": lambda: measure_class(learners), "churn": measure_churn}[name]()


if __name__ == "__main__":
    main()
