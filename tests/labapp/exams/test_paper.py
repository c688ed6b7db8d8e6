import dataclasses
from collections import Counter

import pytest

from graders.messages import Problem
from labapp.exams import paper
from tests.support import built_in_catalog, exercise_with

CATALOG = built_in_catalog()
SAMPLES = {name: entry.sample for name, entry in CATALOG.all_exercises.items()}
PAPERS = [paper.draw(list(SAMPLES.values()), seed) for seed in range(150)]


def test_a_seed_gives_one_paper_whatever_the_catalogs_order():
    assert list(paper.draw(list(SAMPLES.values())[::-1], 3).items()) == list(PAPERS[3].items())
    assert len({tuple(sorted(drawn)) for drawn in PAPERS}) == len(PAPERS)


def test_every_paper_has_the_exams_size_weights_and_length():
    for drawn in PAPERS:
        tasks = [SAMPLES[name] for name in drawn]
        assert 15 <= len(tasks) <= 20
        assert sum(task.spec.minutes for task in tasks) <= 120
        assert not any(task.spec.beyond_exam or not task.spec.shares_lab for task in tasks)
        for domain, weight in {"design": 20, "deployment": 20, "observability": 15, "environment": 25}.items():
            inside = [task for task in tasks if paper.domain_of(task) == domain]
            assert sum(drawn[task.id] for task in inside) == pytest.approx(weight)
            assert abs(len(inside) - len(tasks) * weight / 100) < 1
        assert sum(drawn.values()) == pytest.approx(100)
        assert max(Counter(task.spec.competencies[0] for task in tasks).values()) <= 2


def test_every_exercise_that_can_be_drawn_is():
    assert {name for drawn in PAPERS for name in drawn} == {n for n, each in SAMPLES.items() if paper.eligible(each)}


def test_no_two_tasks_share_a_namespace_or_a_file():
    for seed, drawn in enumerate(PAPERS[:10]):
        tasks = paper.deal(drawn, {name: CATALOG.source(name) for name in drawn}, seed, cgroups=False)
        files = [name for task in tasks for name in task.starter_files()]
        assert (len({task.spec.namespace for task in tasks}), len(set(files))) == (len(tasks), len(files))


def test_values_are_drawn_again_when_two_tasks_would_collide():
    def source(choices):
        return exercise_with("{object: pod/a}", "${{ ns }}", values={"ns": {"one_of": choices}}).source

    sources = {"a": source(["red", "blue"]), "b": source(["red"])}
    for seed in range(8):
        assert [task.spec.namespace for task in paper.deal({"a": 1, "b": 1}, sources, seed, False)] == ["blue", "red"]
    with pytest.raises(Problem, match="can no longer share a lab"):
        paper.deal({"a": 1, "b": 1}, {"a": sources["b"], "b": sources["b"]}, 0, False)


def test_a_catalog_that_lacks_a_domain_gives_no_exam():
    with pytest.raises(Problem, match="too few exercises"):
        paper.draw([each for each in SAMPLES.values() if paper.domain_of(each) != "networking"], 0)


def test_chosen_tasks_share_all_the_marks_by_the_weights_of_their_domains():
    def task(name, competency, namespace):
        exercise = exercise_with("{object: pod/a}", namespace, competencies=[competency])
        return dataclasses.replace(exercise.source, id=name).draw(0)

    logs, secrets = task("a", "logs", "one"), task("b", "secrets", "two")
    assert paper.of_chosen([logs, secrets]) == {"a": 37.5, "b": 62.5}
    with pytest.raises(Problem, match="a and c use the same namespace"):
        paper.of_chosen([logs, secrets, task("c", "helm", "one")])
