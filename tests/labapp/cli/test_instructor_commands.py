import json

import jsonschema
import pytest
import yaml

from labapp.catalog import scaffold, schemas
from labapp.catalog.review import Review
from tests.support import ROOT, labapp, labapp_in_process


def test_a_cohort_is_made_filled_and_exported_with_no_server(tmp_path):
    def run(*arguments, stdin=""):
        ran = labapp_in_process("cohort", *arguments, data_dir=tmp_path, stdin=stdin)
        return ran.returncode, ran.stdout + ran.stderr

    roster = "メールアドレス;学籍番号;氏名\ns1@example.test;007;試験 太郎\n"
    (file := tmp_path / "class.csv").write_bytes(roster.encode("cp932"))
    assert run("create", "Spring", "--time-zone", "asia/tokyo")[0] == 0
    assert run("import", "Sprng", file) == (2, 'There is no cohort "Sprng". Did you mean "Spring"?\n')
    status, output = run("import", "Spring", "-", stdin="email\ns2@example.test\nnot one\n")
    assert (status, 'Row 3: "not one" is not an email address.' in output) == (2, True)
    assert "Added: 1. Updated: 0. Unchanged: 0." in run("import", "Spring", file)[1]
    assert json.loads(run("export", "Spring", "--format", "json")[1])["learners"] == [
        {"email": "s1@example.test", "name": "試験 太郎", "id": "007", "group": "", "scores": [], "total": None}
    ]


def test_a_mistyped_data_folder_is_pointed_out(tmp_path):
    ran = labapp_in_process("cohort", "export", "Spring", data_dir=tmp_path / "dtaa")
    assert (ran.returncode, f"Nothing is in {tmp_path}/dtaa yet" in ran.stderr) == (2, True)


def test_a_new_pack_passes_its_checks_and_joins_the_catalog(tmp_path):
    pack, env = tmp_path / "my pack", {"LABAPP_PACKS": str(tmp_path / "my pack")}
    for path in ("exercises/week-1/first", "exercises/week-1/second", "exercises/probes/third", "quizzes/fourth"):
        assert labapp_in_process("content", "new", pack / path, data_dir=tmp_path).returncode == 0
    assert (
        "exists already"
        in labapp_in_process("content", "new", pack / "exercises/week-1/first", data_dir=tmp_path).stderr
    )
    assert (
        labapp_in_process("content", "check", pack, data_dir=tmp_path).stdout
        == "Exercises checked: 3. Quiz files: 1. Problems: 0.\n"
    )
    listed = {
        row["id"]: row["course"]
        for row in json.loads(labapp_in_process("content", "list", "--json", data_dir=tmp_path, env=env).stdout)
    }
    assert [listed[name] for name in ("first", "second", "third", "pdb-drain")] == [
        "week-1",
        "week-1",
        "probes",
        "probes",
    ]
    (pack / "exercises/week-1/first/task.en.md").write_text("no title")
    refused = labapp("serve", "--port", 0, data_dir=tmp_path, env=env)
    assert (refused.returncode, "first/task.en.md:1: the task must begin" in refused.stderr) == (2, True)
    scaffold.new_exercise(pack / "exercises/week-1/pdb-drain")
    assert 'both have the id "pdb-drain"' in labapp_in_process("content", "list", data_dir=tmp_path, env=env).stderr


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("exercises: [a]  # kept\n", "exercises: [a, new]  # kept\n"),
        ("exercises:\n  - a  # kept\nposition: 3\n", "exercises:\n  - a  # kept\n  - new\nposition: 3\n"),
        ("exercises:\n- a", "exercises:\n- a\n- new"),
        ("", "exercises: [new]\n"),
    ],
)
def test_a_new_exercise_is_listed_without_disturbing_the_course_file(tmp_path, before, after):
    (tmp_path / "course.yaml").write_text(f"format: 1\n{before}")
    scaffold.new_exercise(tmp_path / "new")
    assert (tmp_path / "course.yaml").read_text() == f"format: 1\n{after}"


def test_one_run_reports_the_errors_of_every_file(tmp_path):
    scaffold.new_exercise(folder := tmp_path / "new")
    for name, old, new in (
        ("exercise.yaml", "equals:", "equls:"),
        ("exercise.yaml", "needs: [replicas]", "needs: [replica]"),
        ("exercise.yaml", "apply: web.yaml", "apply: wbe.yaml"),
        ("exercise.yaml", "minutes: 5", "minutes: ${{ absent }}"),
        ("task.en.md", "{#debrief}", ""),
        ("mistakes/wrong-image.sh", "scale/ready", "scale/redy"),
    ):
        (folder / name).write_text((folder / name).read_text().replace(old, new))
    found = [
        (flaw.file.removeprefix(f"{folder}/"), flaw.line, flaw.text.partition("Did you mean ")[2])
        for flaw in Review.of([folder]).flaws
    ]
    assert found == [
        ("exercise.yaml", 3, ""),
        ("exercise.yaml", 11, '"setup/web.yaml"?'),
        ("exercise.yaml", 21, '"equals"?'),
        ("exercise.yaml", 24, '"scale/replicas"?'),
        ("mistakes/wrong-image.sh", 1, '"scale/ready"?'),
        ("task.en.md", 15, ""),
    ]


@pytest.mark.parametrize(
    ("demand", "unsaid"),
    [
        ("equals: 17", ["17"]),
        ("equals: 17\n        reveal: false", []),
        ("quantity: 0.5", []),
        ("duration: 120s", []),
        ("duration: 90s", ["90s"]),
        ("one_of: [sale, other]", []),
        ("contains: {tier: backend}", ["backend"]),
        ("not: {equals: forbidden}", []),
        ("all_of: [{path: \"$[?@.name=='sidecar']\"}, {path: \"$[?@.name=='nginx']\"}]", ["sidecar"]),
    ],
)
def test_a_demand_that_the_task_never_makes_gets_a_warning(tmp_path, demand, unsaid):
    scaffold.new_exercise(folder := tmp_path / "new")
    for name, old, new in (
        ("exercise.yaml", "equals: ${{ replicas }}", demand),
        ("task.en.md", "an hour", "2 minutes, 500m away"),
    ):
        (folder / name).write_text((folder / name).read_text().replace(old, new))
    review = Review.of([folder])
    assert (review.flaws, [warning.text.split('"')[1] for warning in review.warnings]) == ([], unsaid)


def test_the_catalog_fits_the_schemas_which_refuse_a_misspelling():
    for kind, pattern in (
        ("course", "exercises/*/course.yaml"),
        ("exercise", "exercises/*/*/exercise.yaml"),
        ("quiz", "quizzes/*.??.yaml"),
    ):
        validator = jsonschema.Draft202012Validator(json.loads(schemas.files()[f"{kind}.schema.json"]))
        for path in ROOT.glob(pattern):
            validator.validate(data := yaml.load(path.read_text(), yaml.CSafeLoader))
        assert not validator.is_valid({**data, "fromat": 1})
