import json

import pytest

from tests.labapp.cli.terminal import PROMPT, labapp_in_terminal
from tests.support import ROOT, labapp, labapp_in_process


@pytest.mark.real
def test_a_playgrounds_output_and_status_are_the_scripts_own(tmp_path):
    (files := tmp_path / "my files/deep").mkdir(parents=True)
    (files / "a.txt").write_text("copied\n")
    script = tmp_path / "windows.sh"
    script.write_bytes("cat deep/a.txt\r\nkubectl get nodes -o name\r\necho oops >&2\r\nexit 7\r\n".encode("utf-16"))
    ran = labapp("try", "--nodes", 2, "--files", files.parent, "--script", script, data_dir=tmp_path / "data")
    assert (ran.returncode, ran.stdout, ran.stderr) == (7, "copied\nnode/worker-1\nnode/worker-2\n", "oops\n")
    assert list((tmp_path / "data/labs").iterdir()) == []


@pytest.mark.real
def test_json_is_all_that_standard_output_holds_and_agrees_with_the_status(tmp_path):
    script = "kubectl create pdb api-pdb --selector=app=api --max-unavailable=1"
    ran = labapp("try", "pdb-drain", "--script", "-", "--json", data_dir=tmp_path, stdin=script)
    report = json.loads(ran.stdout)
    assert (ran.returncode, report["exercise"], report["points"], report["max_points"]) == (1, "pdb-drain", 3, 5)
    assert [(step["id"], step["outcome"]) for step in report["steps"]] == [("budget", "passed"), ("drain", "failed")]
    assert set(report["steps"][1]["checks"][0]) == {"id", "outcome", "message"}
    assert "api-pdb created" in ran.stderr


@pytest.mark.real
def test_with_no_script_it_shows_the_task_opens_a_shell_and_grades_on_exit(tmp_path):
    with labapp_in_terminal("try", "probes-three-ways", data_dir=tmp_path) as terminal:
        assert "An HTTP liveness probe" in terminal.until(PROMPT)
        terminal.enter("k run web-http --image=nginx; exit")
        assert "livenessProbe` in pod/web-http is not set" in terminal.until("0 of 9 points")
    assert terminal.process.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["pdb-drian"], 'Did you mean "pdb-drain"?'),
        (["pdb-drain", "--nodes", 1], "needs 2 nodes"),
        (["--nodes", 4], "1<=x<=3"),
        (["--json"], "needs an exercise"),
        (["--script", "absent.sh"], "absent.sh"),
        (["--files", "absent"], "absent"),
        (["--script", ROOT / "docs/workbench.png"], "not UTF-8"),
    ],
)
def test_a_wrong_call_exits_with_2(tmp_path, arguments, words):
    ran = labapp_in_process("try", *arguments, data_dir=tmp_path)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert words in ran.stderr


def test_a_lab_fault_exits_with_3_and_is_never_a_wrong_answer(tmp_path):
    no_tools = {"LABAPP_CACHE_DIR": "/dev/null/cache"}
    ran = labapp("try", "pdb-drain", "--json", data_dir=tmp_path, env=no_tools)
    assert (ran.returncode, {step["outcome"] for step in json.loads(ran.stdout)["steps"]}) == (3, {"errored"})


def test_a_bad_setting_is_named(tmp_path):
    ran = labapp("doctor", data_dir=tmp_path, env={"LABAPP_LAB_CPUS": "two"})
    assert (ran.returncode, ran.stderr) == (2, "LABAPP_LAB_CPUS must be a whole number above 0, not 'two'.\n")
