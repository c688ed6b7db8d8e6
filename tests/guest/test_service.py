"""Run inside the virtual machine only: the operator's guide's systemd unit."""

import contextlib
import re
import subprocess
import sys
from pathlib import Path

from benchmarks.visitor import Visitor
from tests.support import PATIENCE, ROOT, eventually, run

LABAPP = [sys.executable, "-m", "labapp"]


def listening():
    return subprocess.run(["bash", "-c", ": </dev/tcp/127.0.0.1/8080"], capture_output=True).returncode == 0


def test_a_lab_and_its_shell_outlast_a_restart_of_the_service():
    unit = re.search(r"(?s)```ini\n(.*?)```", (ROOT / "docs/operating.md").read_text())[1]
    (units := Path.home() / ".config/systemd/user").mkdir(parents=True)
    (units / "labapp.service").write_text(unit.replace("%h/ckad-lab/lab", " ".join(LABAPP)))
    (Path.home() / ".config/labapp.env").write_text(f"PYTHONPATH={ROOT}\nLABAPP_SPARES=0\nLABAPP_PATIENCE={PATIENCE}\n")
    run("systemctl", "--user", "enable", "--now", "labapp")
    eventually(lambda: subprocess.run([*LABAPP, "link"], capture_output=True).returncode == 0)
    with contextlib.closing(Visitor(run(*LABAPP, "link").strip())) as learner:
        learner.start("basics-first-pod")
        learner.await_set_up("basics-first-pod")
        with learner.terminal("basics-first-pod") as terminal:
            terminal.run("kept=$((6 * 7))")
        run("systemctl", "--user", "restart", "labapp")
        eventually(listening)
        assert learner.ask("GET", "/healthz").status == 200
        with learner.terminal("basics-first-pod") as terminal:
            assert b"kept-42" in terminal.press("echo kept-$kept; kubectl get nodes\r", b"worker-1")
    run("systemctl", "--user", "stop", "labapp")
    assert run("systemctl", "--user", "show", "--value", "-p", "Result", "labapp") == "success\n"
