import json
import shutil
from unittest import mock

import pytest
from click.testing import CliRunner

from graders import proof
from graders.content.exercise import Source
from labapp.catalog.proofs import Prover
from labapp.cli import content
from labapp.labs.backends.local.backend import LocalBackend
from tests.labapp.cli.terminal import PROMPT, labapp_in_terminal
from tests.support import ROOT, built_in_catalog, exercise_with, labapp, labapp_in_process


def test_list(tmp_path):
    rows = {
        row["id"]: row for row in json.loads(labapp_in_process("content", "list", "--json", data_dir=tmp_path).stdout)
    }
    assert (
        rows["startup-budget"].items()
        >= {"kind": "exercise", "course": "probes", "competencies": ["probes", "debugging"]}.items()
    )
    assert "en" in rows["startup-budget"]["languages"]
    assert rows["canary-quiz"].items() >= {"kind": "quiz", "course": "canary", "questions": 25}.items()


def test_shards_divide_the_exercises_among_them():
    def proved(shard):
        with mock.patch.object(content, "proving", **{"prove.return_value": 0}) as proving:
            ran = CliRunner().invoke(content.command, ["check", "--live", "--shard", shard, "helm"])
        return [source.id for source in proving.provable.call_args.args[1]] if ran.exit_code == 0 else ran.output

    assert sorted(proved("1/2") + proved("2/2")) == sorted(built_in_catalog().courses["helm"].spec.exercises)
    assert len(proved("2/2")) == 1
    assert all("not a part of a whole" in proved(shard) for shard in ("0/2", "3/2", "2"))


def test_the_catalog_has_no_flaw_or_warning(tmp_path):
    ran = labapp("content", "check", data_dir=tmp_path)
    quiz_files = list(ROOT.glob("quizzes/*.??.yaml"))
    counts = f"Exercises checked: {len(built_in_catalog().all_exercises)}. Quiz files: {len(quiz_files)}."
    assert (ran.returncode, ran.stdout) == (0, f"{counts} Problems: 0.\n")


def test_a_course_saved_on_windows_is_as_good_and_every_flaw_is_reported_at_once(tmp_path):
    course = shutil.copytree(ROOT / "exercises/probes", tmp_path / "course")
    for path in filter(lambda path: path.is_file(), course.rglob("*")):
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert labapp_in_process("content", "check", course, data_dir=tmp_path).returncode == 0
    (course / "pdb-drain/task.en.md").unlink()
    (course / "figures/shutdown.svg").unlink()
    (course / "logs-previous/exercise.yaml").write_text("format: 1\n\tx")
    ran = labapp("content", "check", course, data_dir=tmp_path)  # a process reads each figure once
    places = [line.removeprefix(f"{course}/").partition(": ")[0] for line in ran.stdout.splitlines()[:-1]]
    assert (ran.returncode, places) == (
        1,
        ["lesson.en.md:1", "logs-previous/exercise.yaml:2", "pdb-drain/task.en.md:1"],
    )


def test_a_quizs_flaws_are_named_with_file_and_line(tmp_path):
    text, folder = (ROOT / "quizzes/probes-quiz.en.yaml").read_text(), tmp_path / "quizzes"
    folder.mkdir()
    (folder / "good.en.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    (folder / "key.en.yaml").write_text(text.replace("title:", "titel:", 1))
    (folder / "lost.en.yaml").write_text(text.replace("course: probes", "course: probe"))
    (folder / "no-language.yaml").write_text(text)
    ran = labapp_in_process("content", "check", tmp_path, data_dir=tmp_path / "data")
    assert ran.stdout.replace(f"{folder}/", "").splitlines()[:-1] == [
        'key.en.yaml:1: "title" is missing.',
        'key.en.yaml:3: unknown key "titel". Did you mean "title"?',
        'lost.en.yaml:2: there is no course "probe". Did you mean "probes"?',
        "no-language.yaml:1: a quiz's file is named ID.LANGUAGE.yaml, as in probes-quiz.en.yaml.",
    ]


@pytest.mark.real
def test_a_proof_catches_a_removed_flag_in_a_hint_and_remembers_only_what_held(settings, tmp_path):
    task = "# T\n\n## S {#step}\n\n### H {.hint}\n\n`kubectl run bot --image=nginx --serviceaccount=robot`\n"
    files = {"task.en.md": task, "solutions/a.sh": "# step: step\nkubectl create configmap a\n"}
    exercise, prover = exercise_with("{object: configmap/a}", files=files), Prover(LocalBackend(settings), tmp_path)
    untouched, solution = proof.trials(exercise)
    assert "unknown flag: --serviceaccount" in prover.verdict(exercise, untouched).flaws[0].text
    assert not list(tmp_path.iterdir())
    verdicts = [prover.verdict(exercise, solution) for _ in range(2)]
    assert [(v.flaws, v.result.points, v.remembered) for v in verdicts] == [([], 1, False), ([], 1, True)]


@pytest.mark.parametrize(
    ("name", "script"),
    [
        pytest.param("canary", "solutions/2-other-spellings.sh", marks=pytest.mark.slow),
        ("services-no-endpoints", "mistakes/quick-fixes.sh"),
        pytest.param("auth-least-privilege", "solutions/2-manifest-and-cluster-role.sh", marks=pytest.mark.slow),
    ],
)
@pytest.mark.real
def test_a_live_sample_of_the_catalog(settings, tmp_path, name, script):
    exercise = built_in_catalog().source(name).draw(7)
    trial = next(trial for trial in proof.trials(exercise) if trial.name == script)
    assert Prover(LocalBackend(settings), tmp_path).verdict(exercise, trial).flaws == []


@pytest.mark.real
def test_an_exercise_is_recorded_from_a_script_with_no_flaw_or_warning(tmp_path):
    (script := tmp_path / "work.sh").write_text(
        "kubectl create configmap old\n# step: 1\nkubectl delete configmap old\n"
        "kubectl create secret generic key --from-literal=token='${% x %}'\nprintf 'END\\n' > last.txt\n"
    )
    folder = tmp_path / "exercises/week-1/keys"
    assert labapp_in_process("content", "record", folder, "--script", script, data_dir=tmp_path).returncode == 0
    assert labapp_in_process("content", "check", tmp_path, data_dir=tmp_path).stdout.startswith("Exercises checked: 1.")
    assert [check.goal for _, check in Source.read(folder).draw(0).checks()] == [
        "Secret `key` has the key `token`, with the value `${% x %}`",
        "ConfigMap `old` is deleted",
        "`last.txt` holds the right answer",
    ]
    again = labapp_in_process("content", "record", folder, "--script", script, data_dir=tmp_path)
    assert (again.returncode, "exists already" in again.stderr) == (2, True)


@pytest.mark.real
def test_an_exercise_is_recorded_in_a_terminal_with_the_texts_that_are_typed(tmp_path):
    folder = tmp_path / "exercises/week-1/notes"
    with labapp_in_terminal("content", "record", folder, data_dir=tmp_path) as terminal:
        for commands in ("exit", "exit", "kubectl create configmap notes --from-literal=day=1; exit"):
            shown = terminal.until(PROMPT)
            terminal.enter(commands)
        assert "Nothing has changed since the last mark" in shown
        assert "Recorded: configmap/notes." in terminal.until("Record another step?")
        terminal.enter("n")
        for question, answer in [
            ("Title", "Keep a note"),
            ("Introduction", ""),
            ("Competency", "configmaps"),
            ("exists [y/N]", ""),
            ("with the value `1` [Y/n]", ""),
            ("The step's title", ""),
            ("What to do", ""),
            ("Hint", ""),
            ("Debrief", "A ConfigMap holds text."),
        ]:
            terminal.until(question)
            terminal.enter(answer)
        terminal.until("content check")
    exercise = Source.read(folder).draw(0)
    assert (terminal.process.returncode, exercise.task().title) == (0, "Keep a note")
    assert [check.goal for _, check in exercise.checks()] == ["ConfigMap `notes` has the key `day`, with the value `1`"]


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_catalog().all_exercises)
def test_the_whole_catalog_is_proved(tmp_path, name):
    """The incident has nearly a hundred trials, and takes over an hour beside other tests."""
    ran = labapp("content", "check", "--live", "--mutate", name, data_dir=tmp_path, minutes=180)
    print(ran.stdout)  # with -rP, the counts of trials and mutants
    assert ran.returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", [*built_in_catalog().courses, *built_in_catalog().quizzes])
def test_every_lesson_and_quiz_shows_what_a_lab_prints(tmp_path, name):
    with mock.patch.object(content.proving, "prove", return_value=0):  # the test above proves a course's exercises
        ran = labapp_in_process("content", "check", "--live", name, data_dir=tmp_path)
    assert ran.returncode == 0, ran.stdout
