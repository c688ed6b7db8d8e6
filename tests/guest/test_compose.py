"""Run inside the virtual machine only: `docker compose up`, on a real Docker engine."""

import contextlib
import json
import re
import subprocess

from benchmarks.visitor import Visitor
from tests.support import ROOT, eventually, previewed, run

EXERCISE = "probes-three-ways"
MANIFESTS = (ROOT / f"exercises/probes/{EXERCISE}/solutions/1-manifests.sh").read_text()
# On emulated processors a probe needs more than its default of one second.
SOLUTION = MANIFESTS.replace("Probe:\n", "Probe:\n        timeoutSeconds: 20\n")
SOLVED = "SELECT count(*) FROM submissions WHERE points = 9"


def compose(*arguments):
    return run("docker", "compose", *arguments, cwd=ROOT, stdin=subprocess.DEVNULL)


def up():
    """The link that it prints."""
    subprocess.run(["docker", "compose", "--progress=plain", "up", "--detach", "--wait"], cwd=ROOT, check=True)
    return eventually(lambda: re.search(r"http://\S+/sign-in/\S+", compose("logs", "app")))[0]


def test_a_learner_solves_an_exercise_and_finds_it_again_after_down_and_up(tmp_path):
    with contextlib.closing(Visitor(up())) as learner:
        password = compose("exec", "-T", "database", "cat", "/secret/password")
        learner.start(EXERCISE)
        learner.await_set_up(EXERCISE)
        learner.save(EXERCISE, "solve.sh", SOLUTION)
        with learner.terminal(EXERCISE) as terminal:
            terminal.run("bash solve.sh")
            assert "answer-42" in terminal.run("podman run --rm busybox sh -c 'echo answer-$((6 * 7))'")
        assert "webapp" in previewed(learner, EXERCISE, "charts.lab.test/index.yaml")
        tries = (learner.check(EXERCISE).text for _ in range(3))  # an emulated lab can be too busy, and says so
        result = next((text for text in tries if 'data-outcome="errored"' not in text), "The lab failed each time.")
        assert "9 of 9 points" in result, " ".join(re.sub("<[^>]+>", " ", result).split())
        stored = compose("exec", "-T", "database", "psql", "-U", "labapp", "-Atc", SOLVED)
        assert stored == "1\n"
        saving = f"docker compose exec -T app labapp backup - </dev/null | tee {tmp_path}/all.tar.gz | tar -tz"
        assert "solve.sh" in run("sh", "-c", saving, cwd=ROOT)

        compose("down")
        assert run("docker", "ps", "--all", "--quiet") == ""
        up()
        assert (len(password), compose("exec", "-T", "database", "cat", "/secret/password")) == (48, password)
        assert "9 of 9 points" in learner.ask("GET", f"/exercises/{EXERCISE}").text
        learner.start(EXERCISE)
        assert "solve.sh" in json.loads(learner.ask("GET", f"/exercises/{EXERCISE}/files").text)["names"]
        learner.await_set_up(EXERCISE)
        with learner.terminal(EXERCISE) as terminal:
            assert "pod/web-http created" in terminal.run("bash solve.sh")

        compose("down", "--volumes")
        run("sh", "-c", f"docker compose run --rm -T app restore - < {tmp_path}/all.tar.gz", cwd=ROOT)
        up()
        assert "9 of 9 points" in learner.ask("GET", f"/exercises/{EXERCISE}").text
    assert compose("port", "app", "8080") == "127.0.0.1:8080\n"
    assert run("docker", "network", "inspect", "--format={{.Internal}}", "ckad-lab_database") == "true\n"
    assert "This host can run labs" in compose("exec", "-T", "app", "labapp", "doctor")
