"""The exercise format, through a real exercise that each test spoils."""

import dataclasses

import pytest

from graders.content import lint, templates
from graders.content.exercise import Source
from tests.support import ROOT

SOURCE = dataclasses.replace(Source.read(ROOT / "exercises/probes/startup-budget"), folder="x")


def flaws(*changes, **files):
    texts = dict(SOURCE.files) | files
    for name, old, new in changes:
        assert old in texts[name]
        texts[name] = texts[name].replace(old, new, 1)
    return [str(flaw) for flaw in lint.flaws(Source(SOURCE.id, "x", {k: v for k, v in texts.items() if v is not None}))]


def line_of(text, name="exercise.yaml"):
    return SOURCE.files[name].partition(text)[0].count("\n") + 1


def test_the_unspoilt_exercise_has_no_flaw():
    assert flaws() == []


def test_all_errors_come_in_one_run_with_line_and_suggestion():
    assert flaws(("exercise.yaml", "points: 2", "ponts: 2"), ("exercise.yaml", "[probes,", "[probs,")) == [
        f'x/exercise.yaml:{line_of("[probes,")}: "probs" is not a competency. Did you mean "probes"?',
        f'x/exercise.yaml:{line_of("points: 2")}: unknown key "ponts". Did you mean "points"?',
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("exercise.yaml", "format: 1", "format: 2", "format: Input should be 1"),
        ("exercise.yaml", "minutes: 15", "minutes: 15\nminutes: 5", '"minutes" is given twice'),
        ("exercise.yaml", "needs: [deployment]", "needs: [deploymnet]", 'Did you mean "rescue/deployment"?'),
        ("exercise.yaml", "id: liveness-kept", "id: deployment", "is taken in this step"),
        ("exercise.yaml", "        match: all\n", "", 'say "match: all" or "match: any"'),
        ("exercise.yaml", "$..startupProbe", "$.a[", "not a JSONPath"),
        ("exercise.yaml", "at_least: 300", "at_least: 3K", "not a number or a quantity"),
        ("exercise.yaml", "${{ start_seconds }}", "${{ start }}", "'start' is undefined"),
        ("exercise.yaml", "apply: legacy.yaml", "apply: legacy.yml", 'Did you mean "setup/legacy.yaml"?'),
        ("exercise.yaml", "file: startup-300.yaml", "file: ../secret.yaml", "not a plain relative file name"),
        ("task.en.md", "{#calculate}", "{#sums}", "the task's steps are rescue, sums"),
        ("task.en.md", "## Debrief {#debrief}", "## Debrief", "this heading has no place here"),
        (
            "mistakes/textbook.sh",
            "calculate/never-early",
            "calculate/never-erly",
            'Did you mean "calculate/never-early"?',
        ),
        ("solutions/1-patch.sh", "# step: calculate\n", "", 'a solution needs "# step: ID"'),
    ],
)
def test_a_mistake_is_explained(name, old, new, words):
    assert words in "\n".join(flaws((name, old, new)))


def test_a_starter_file_must_be_where_the_task_says():
    starter = "setup/workspace/startup-300.yaml"
    moved = {starter: None, "setup/workspace/t3/startup-300.yaml": SOURCE.files[starter]}
    assert "never names `t3/startup-300.yaml`" in flaws(**moved)[0]


def test_stray_files_and_too_few_solutions():
    assert flaws(**{"notes.txt": "", "solutions/2-tcp-and-delay.sh": None}) == [
        "x/notes.txt:1: nothing uses this file. Name it under setup, or remove it.",
        "x/solutions:1: an exercise needs 2 different scripts here.",
    ]


def test_values_follow_from_the_seed_and_reach_every_file():
    drawn = {seed: SOURCE.draw(seed) for seed in range(12)}
    assert len({exercise.values["start_seconds"] for exercise in drawn.values()}) > 2
    for seed, exercise in drawn.items():
        seconds = exercise.values["start_seconds"]
        assert SOURCE.draw(seed).values == exercise.values
        assert f"about {seconds} seconds" in exercise.task().statement
        assert f'value: "{seconds}"' in exercise.text("setup/legacy.yaml")


def test_drawn_values_never_change_between_releases():
    draws = [{"token": 6}, {"between": [1, 1000]}, {"shuffle": [1, 2, 3, 4]}, {"one_of": ["a", "b", "c"]}]
    assert [templates.Draw(**draw).draw("key", {}) for draw in draws] == ["v6q55k", 93, [4, 1, 2, 3], "a"]


@pytest.mark.parametrize(
    "text", ["${{ ''.__class__.__mro__ }}", "${{ 9 ** 9 ** 9 }}", "${{ 'x' * 10 ** 9 }}", "${% include 'x' %}"]
)
def test_templates_are_sandboxed(text):
    with pytest.raises(templates.BadTemplate):
        templates.render(text, {})


def test_shell_and_helm_syntax_passes_through_a_template():
    assert templates.render("${#a} {{ .Values.x }} ${b} {#c} ${{ n }}", {"n": 1}) == "${#a} {{ .Values.x }} ${b} {#c} 1"
