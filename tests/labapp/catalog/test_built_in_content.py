"""What the built-in catalog promises as a whole."""

import re

import pytest
import yaml

from labapp.catalog import coverage
from labapp.catalog.captures import QuizOutput
from labapp.catalog.lesson_blocks import blocks_in
from labapp.catalog.path import path_of
from tests.support import ROOT, built_in_catalog

CATALOG = built_in_catalog()
PATH = path_of(CATALOG)
IDEAS = {
    "workloads": r"\b(Job|CronJob|StatefulSet|DaemonSet)s?\b",
    "configmaps": r"\bConfigMap",
    "secrets": r"\bSecrets?\b",
    "volumes": r"\b(PersistentVolume|emptyDir|StorageClass)",
    "multi-container": r"\b(init container|sidecar)",
    "resources": r"\b(OOMKilled|QoS|(memory|CPU) (limit|request))",
    "probes": r"\b(readiness|liveness|startup) ?[pP]robe",
    "services": r"\b(NodePort|EndpointSlice|[hH]eadless|ExternalName)",
    "rolling-updates": r"\b(maxSurge|rollout (undo|pause))",
    "monitoring": r"\b(HorizontalPodAutoscaler|kubectl top)",
    "images": r"\b(Dockerfile|podman)",
    "security-contexts": r"\b(securityContext|security context|runAs)",
    "service-accounts": r"\bService ?Account",
    "auth-admission": r"\b(RoleBinding|ClusterRole|RBAC)",
    "quotas": r"\b(ResourceQuota|LimitRange)",
    "ingress": r"\bIngress\b",
    "network-policies": r"\bNetwork ?Polic",
    "kustomize": r"\b[kK]ustomiz",
    "helm": r"\b[hH]elm\b",
    "crds": r"\bCustomResourceDefinition",
}
"""By the course that teaches each."""


def test_the_catalog_covers_the_exam():
    figures = coverage.counts(CATALOG)
    assert len(figures) == 24
    for competency, (build, mend, _, at_exam_level, unseen, exercises, questions) in figures.items():
        assert min(build, mend, at_exam_level, unseen, (exercises - unseen) // 3, questions) >= 1, competency
        assert competency in CATALOG.courses  # the home page links each to the course of its name
    assert len(CATALOG.all_exercises) >= 165


def test_the_path_begins_with_an_exercise_and_has_all_that_the_exam_covers_once():
    assert [(item.kind, item.course) for item in PATH[:12]] == [("exercise", "basics")] * 12
    assert len(set(PATH)) == len(PATH)
    within_the_exam = {name for name, entry in CATALOG.exercises.items() if not entry.sample.spec.beyond_exam}
    assert {item.name for item in PATH if item.kind == "exercise"} == within_the_exam


def test_no_task_on_the_path_uses_an_idea_before_a_lesson_has():
    read, courses, too_early = "", set(), []
    for item in PATH:
        if item.kind == "lesson":
            read, courses = read + CATALOG.courses[item.name].lesson().text, courses | {item.name}
        elif item.kind == "exercise":
            task = CATALOG.exercises[item.name].sample.task()
            text = "\n".join([task.statement, *(hint for step in task.steps.values() for hint in step.hints)])
            used = (found[0] for course in IDEAS.keys() - courses for found in re.finditer(IDEAS[course], text))
            too_early += [(item.name, word) for word in set(used) if word.lower().removesuffix("s") not in read.lower()]
    assert too_early == []


def test_the_placement_test_can_skip_every_lesson_of_the_curriculum():
    questions = CATALOG.placement_test.spec().questions
    skippable = {course for question in questions for course in question.skips}
    assert skippable == {item.name for item in PATH if item.kind == "lesson"} - {"incidents"}
    assert len(questions) <= 15


def test_every_lesson_and_task_links_to_docs_whose_address_was_checked():
    checked = yaml.safe_load((ROOT / "tests/docs_addresses.yaml").read_text())
    texts = {name: [course.lesson().text] for name, course in CATALOG.courses.items()}
    listed = {name: course.spec.docs for name, course in CATALOG.courses.items()}
    for name, entry in CATALOG.all_exercises.items():
        listed[f"{name}/"], texts[f"{name}/"] = entry.sample.spec.docs, entry.source.files.values()
    assert [name for name, docs in listed.items() if not docs] == []
    links = r"\]\((https?://[^)\s]+)\)"
    inline = {address for each in texts.values() for text in each for address in re.findall(links, text)}
    assert {address for docs in listed.values() for address in docs.values()} | inline == set(checked)
    sites = ("https://kubernetes.io/docs/", "https://helm.sh/docs/", "https://istio.io/latest/docs/")
    assert [address for address in checked if not address.startswith(sites)] == []


@pytest.mark.parametrize("name", CATALOG.courses)
def test_a_lesson_has_commands_to_run_and_no_output_but_theirs(name):
    blocks = blocks_in((course := CATALOG.courses[name]).lesson().text)
    assert [block.text for block in blocks if block.runs] == [each.command for each in course.captured] != []
    assert [block.text for block in blocks if re.search(r"(?m)^(\$ |NAME  )", block.text)] == []


def test_all_the_quizzes_output_is_captured():
    for quiz in CATALOG.quizzes.values():
        shown = sum(len(re.findall(r"(?m)^\$ ", each.output)) or bool(each.output) for each in quiz.spec().questions)
        assert len(QuizOutput(quiz, None).captured()) == shown, quiz.id
