"""Helpers that tests share."""

import contextlib
import copy
import functools
import os
import re
import signal
import socket
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

import psutil
import yaml
from click.testing import CliRunner

from graders.content.exercise import Source
from labapp import cli
from labapp.catalog.catalog import Catalog

ROOT = Path(__file__).parents[1]
RELEASE = "dbee0716e84eed2ef575575b1e345f98eeb72a47"
PATIENCE = int(os.environ.get("LABAPP_PATIENCE", "1"))


def eventually(condition, seconds=90):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds * PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.1)
    return value


def run(*command, **options):
    """A command that must succeed, and its output."""
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert ran.returncode == 0, (ran.stdout + ran.stderr)[-4000:]
    return ran.stdout


def checkout_of_release(folder):
    run("sh", "-c", f'git archive {RELEASE} | tar -x -C "$0"', folder, cwd=ROOT)
    return folder


def pip_install(target, python_version, *wanted):
    """For another system's Python, at the pinned versions."""
    options = ["--only-binary=:all:", "--no-compile", "--python-version", python_version, "--target", target]
    run(sys.executable, "-m", "pip", "install", *options, "-c", ROOT / "requirements/test.txt", *wanted)


def sh(lab, script):
    """Run a script that must succeed in the learner's shell, and return its output."""
    ran = lab.agent.run("set -e\n" + textwrap.dedent(script), timeout=180 * PATIENCE)
    assert ran.status == 0, ran.stdout + ran.stderr
    return ran.stdout.strip()


def exercise_with(checks, namespace="test", files=None, **spec):
    """An exercise of one step, `step`. `checks` is YAML; ids default to c1, c2 and so on."""
    parsed = yaml.safe_load(checks)
    listed = parsed if isinstance(parsed, list) else [parsed]
    filled = [{"id": f"c{number}", "goal": f"Goal {number}", **check} for number, check in enumerate(listed, 1)]
    head = {"format": 1, "difficulty": "intro", "minutes": 1, "competencies": ["probes"], "namespace": namespace}
    text = yaml.safe_dump({**head, "steps": [{"id": "step", "checks": filled}], **spec})
    return Source("sample", "sample", {"exercise.yaml": text, **(files or {})}, installed=True).draw(0)


def labapp(*arguments, data_dir, stdin="", env=None, minutes=30):
    return subprocess.run(
        [sys.executable, "-m", "labapp", *map(str, arguments)],
        env={**os.environ, "LABAPP_DATA_DIR": str(data_dir), **(env or {})},
        input=stdin,
        capture_output=True,
        text=True,
        timeout=60 * minutes * PATIENCE,
    )


def labapp_in_process(*arguments, data_dir, stdin="", env=None):
    """As `labapp`, less the second that a new Python takes to start."""
    ran = CliRunner(env={"LABAPP_DATA_DIR": str(data_dir), **(env or {})}).invoke(
        cli.main, list(map(str, arguments)), stdin, catch_exceptions=False
    )
    return subprocess.CompletedProcess(arguments, ran.exit_code, ran.stdout, ran.stderr)


_read_catalog = functools.cache(Catalog)


def built_in_catalog():
    """One that a test may publish to. Its files are read and parsed once for all tests."""
    return copy.copy(_read_catalog())


def processes_of(lab):
    supervisor = psutil.Process(lab.folder.read("pid"))
    return [supervisor, *supervisor.children(recursive=True)]


def alive(processes):
    def lives(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return [process for process in processes if lives(process)]


class Server:
    """`labapp serve`, as its own process."""

    def __init__(self, data_dir, *arguments, env=None, program=None):
        self.data_dir, self._arguments, self._env, self.port = data_dir, arguments, env or {}, 0
        self._program = program or [sys.executable, "-m", "labapp"]

    def start(self):
        self._process = subprocess.Popen(
            [*self._program, "serve", "--port", str(self.port), *map(str, self._arguments)],
            env={**os.environ, "LABAPP_DATA_DIR": str(self.data_dir), "LABAPP_SPARES": "0", **self._env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )
        found = next(
            filter(None, (re.search(r"(https?://\S+:(\d+))/sign-in/\S+", line) for line in self._process.stdout))
        )
        self.link, self.url, self.port = found[0], found[1], self.port or int(found[2])
        self.pid = self._process.pid
        return self

    def stop(self, number=signal.SIGINT):
        self._process.send_signal(number)
        self._process.communicate(timeout=60)


@contextlib.contextmanager
def tcp_server(handle):
    """A listener on loopback that hands each connection to a thread. Yields its port."""

    def answer(connection):
        with connection, contextlib.suppress(OSError):
            handle(connection)

    def accept():
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=answer, args=(listener.accept()[0],), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        try:
            yield listener.getsockname()[1]
        finally:
            listener.shutdown(socket.SHUT_RDWR)


def free_port():
    """For a server that must know its address before it starts."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def previewed(visitor, exercise, url):
    """What the frame of a preview shows."""
    page = visitor.ask("GET", f"/exercises/{exercise}/preview?url={url}")
    return visitor.ask("GET", page.find(r'<iframe src="([^"]+)')).text
