"""A real server on a small disk. Whatever befalls one learner, nothing saved is lost and the other carries on."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.visitor import Visitor
from labapp.labs.backends.local.backend import LocalBackend
from labapp.settings import Settings
from tests.support import Server, eventually, run

EXERCISE = """
format: 1
difficulty: intro
minutes: 1
competencies: [logs]
namespace: test
steps:
  - id: paint
    checks:
      - {id: colour, goal: The colour is grey, answer: colour.txt, equals: grey}
      - {id: cluster, goal: The cluster is there, object: node/worker-1}
      - id: gate
        goal: Nothing holds the grading up
        run: {script: "touch begun; while [ -e hold ]; do sleep 0.1; done; echo open"}
        equals: open
"""
CAPS = {"LABAPP_LAB_MEMORY_MIB": "700", "LABAPP_LAB_DISK_MIB": "400", "LABAPP_LAB_PROCESSES": "400"}


class Learner(Visitor):
    attempts = 0

    def sh(self, command):
        with self.terminal("gate") as terminal:
            terminal.press("\x15echo $((6 * 7))\r", b"42\r\n")
            return terminal.press(f"{command}; echo end$?\r", b"end0\r\n").decode()

    def pane(self):
        pane = self.ask("GET", "/exercises/gate/lab")
        panel = pane.find(r'hx-get="([^"]+/cluster[^"]*)')
        return self.ask("GET", panel).text if panel else pane.text

    def carries_on(self):
        """The last attempt is still there, and a new one counts as the next."""
        assert self.read("gate", "colour.txt")["text"] == "grey"
        self.attempts += 1
        result = self.check("gate")
        assert (result.find('data-outcome="(.*?)"'), result.find(r"attempt (\d+) ")) == ("passed", str(self.attempts))


@pytest.fixture(scope="module")
def disk(tmp_path_factory):
    """Runs commands in a mount namespace where the data directory is a disk of 1 GiB."""
    folder, user = tmp_path_factory.mktemp("disk"), ["--map-root-user", "--map-auto"] if os.getuid() else []
    script = f"mount -t tmpfs -o size=1g tmpfs {shlex.quote(str(folder))} && echo && exec cat"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["unshare", *user, "--mount", "sh", "-c", script], **pipes) as holder:
        assert holder.stdout.readline()
        inside = ["nsenter", f"--target={holder.pid}", "--mount", *(["--user", "--preserve-credentials"] * bool(user))]
        yield folder, inside, Path(f"/proc/{holder.pid}/root{folder}")


@pytest.fixture(scope="module")
def server(disk, tmp_path_factory):
    (folder, inside, seen), pack = disk, tmp_path_factory.mktemp("pack")
    files = {
        "course.yaml": "format: 1\nexercises: [gate]",
        "lesson.en.md": "# Faults\n\nText.",
        "gate/exercise.yaml": EXERCISE,
        "gate/task.en.md": "# Gate\n\nDo it.\n\n## Paint {#paint}\n\nWrite `grey` in `colour.txt`.\n\n"
        "### Hint {.hint}\n\nOne.\n\n### Hint {.hint}\n\nTwo.\n\n## Debrief {#debrief}\n\nDone.\n",
        **{f"gate/solutions/{number}.sh": f"# step: paint\necho grey > colour.txt # {number}" for number in (1, 2)},
        **{f"gate/mistakes/{number}.sh": f"# fails: paint/colour\n# step: paint\necho {number}" for number in (1, 2)},
    }
    for name, text in files.items():
        (path := pack / "exercises/faults" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    env = {**CAPS, "LABAPP_PACKS": str(pack), "LABAPP_CGROUPS": "off"}
    started = Server(folder, env=env, program=[*inside, sys.executable, "-m", "labapp"]).start()
    yield started
    started.stop()
    backend = LocalBackend(Settings(seen, seen))
    for lab in seen.glob("labs/*"):
        backend.attach(lab.name).destroy()


@pytest.fixture(scope="module")
def learners(server, disk):
    enrol = (
        "from labapp.accounts import links, models, service; from labapp import db, settings\n"
        f"data = db.Database(settings.Settings.from_env({{'LABAPP_DATA_DIR': {str(disk[0])!r}}}))\n"
        "print(links.Links(data).to_sign_in(service.Accounts(data).create('b@example.test', 'B', models.Role.LEARNER)))"
    )
    links = server.link, server.url + run(*disk[1], sys.executable, "-c", enrol).strip()
    with contextlib.ExitStack() as stack:
        both = [stack.enter_context(contextlib.closing(Learner(link))) for link in links]
        for learner in both:
            learner.ask("POST", "/exercises/gate/lab/start")
        for learner in both:
            learner.start("gate")
            learner.await_set_up("gate")
            assert learner.save("gate", "colour.txt", "grey").status == 200
            learner.carries_on()
        yield both


@pytest.mark.real
def test_the_server_is_killed_during_grading(server, learners):
    ann, bob = learners
    ann.sh("rm begun; touch hold")
    assert "Checking…" in ann.ask("POST", "/exercises/gate/attempts").text
    eventually(lambda: ann.read("gate", "begun")["version"])
    server.stop(signal.SIGKILL)
    server.start()
    assert "Checking…" in ann.ask("GET", "/exercises/gate/attempts/latest").text
    ann.sh("rm hold")
    eventually(lambda: "attempt 2 " in ann.ask("GET", "/exercises/gate/attempts/latest").text)
    ann.attempts += 1
    ann.carries_on()
    bob.carries_on()


@pytest.mark.real
def test_a_labs_api_server_and_kubelet_are_killed(learners):
    ann, bob = learners
    ann.sh("kubectl create configmap kept; pkill -9 -f '^kube-apiserver'; pkill -9 -x kubelet; pkill -9 -x etcd")
    eventually(lambda: "kube-apiserver" in (pane := ann.pane()) and "worker-1-kubelet" in pane)
    bob.carries_on()
    eventually(lambda: "notice" not in ann.pane())
    assert "configmap/kept" in ann.sh("kubectl get configmaps -o name")
    ann.carries_on()


@pytest.mark.real
def test_a_lab_prints_allocates_and_forks_without_end(learners):
    ann, bob = learners
    with ann.terminal("gate", 2) as unread:
        unread.press("yes\r", b"y\r\ny\r\n")
        bob.carries_on()
    ann.ask("DELETE", "/exercises/gate/terminals/2")
    assert "Killed" in ann.sh(
        "python3 -c 'import time\nheld = []\nwhile True: held += [b\"x\" * 2**22]; time.sleep(.01)'; :"
    )
    bob.carries_on()
    with ann.terminal("gate", 2) as terminal:
        terminal.press("bash -c 'while :; do sleep 600 & done'\r", b"Resource temporarily unavailable")
        bob.carries_on()
    assert ann.read("gate", "colour.txt")["text"] == "grey"


@pytest.mark.real
def test_a_lab_writes_without_end(learners):
    ann, bob = learners
    ann.stop("gate")
    ann.start("gate")
    with ann.terminal("gate") as terminal:
        terminal.press("while :; do head -c 20M /dev/zero > $(mktemp); sleep .1; done\r", b"done")
    eventually(lambda: "wrote more than 400 MiB" in ann.pane())
    bob.carries_on()
    assert "Your best so far: 3 of 3" in ann.ask("GET", "/exercises/gate").text


@pytest.mark.real
def test_the_disk_is_full(learners, disk):
    bob, filler = learners[1], disk[2] / "filler"
    with contextlib.suppress(OSError), filler.open("wb", buffering=0) as file:
        while file.write(bytes(1 << 20)):
            pass
    try:
        refused = bob.save("gate", "colour.txt", "pink")
        assert (refused.status, "the disk is full" in refused.text) == (422, True)
        checked = bob.ask("POST", "/exercises/gate/attempts")  # the database may have room left in its own files
        assert checked.status == 200 or "cannot use its database" in checked.text
        assert bob.ask("GET", "/courses/probes").status == 200
    finally:
        filler.unlink()
    eventually(lambda: "Checking…" not in bob.ask("GET", "/exercises/gate/attempts/latest").text)
    eventually(lambda: "notice" not in bob.pane())
    bob.attempts += checked.status == 200 and "errored" not in bob.ask("GET", "/exercises/gate/attempts/latest").text
    bob.carries_on()
