"""Verdicts from stored evidence, with no lab."""

import json

import pytest

from graders import proof
from graders.content.scripts import Script
from graders.evidence import Evidence, MissingEvidence
from graders.judging import judge
from graders.messages import LabFault, say
from graders.results import Result
from tests.support import exercise_with

CHECKS = """
- {answer: a.txt, equals: "1", points: 2}
- {answer: b.txt, equals: "1", needs: [c1]}
- {answer: c.txt, equals: "1", guard: true}
"""


def evidence_of(**files):
    def collect(topic, arguments):
        if isinstance(text := files[arguments["name"][0]], Exception):
            raise text
        return {"text": text}

    return Evidence(collect=collect)


@pytest.mark.parametrize(
    ("files", "outcomes", "points", "overall"),
    [
        ({"a": "1", "b": "1", "c": "1"}, "passed passed passed", 3, "passed"),
        ({"a": "1", "b": "0", "c": "1"}, "passed failed passed", 2, "failed"),
        ({"a": "0", "b": "1", "c": "1"}, "failed blocked passed", 0, "failed"),
        ({"a": "1", "b": "1", "c": "0"}, "passed passed failed", 0, "failed"),
        ({"a": LabFault(say("gone")), "b": "1", "c": "0"}, "errored errored failed", 0, "errored"),
    ],
)
def test_outcomes_points_and_report_agree_and_survive_storage(files, outcomes, points, overall):
    exercise, evidence = exercise_with(CHECKS), evidence_of(**files)
    result = judge(exercise, evidence)
    report = result.report()
    assert [check["outcome"] for check in report["steps"][0]["checks"]] == outcomes.split()
    assert (report["points"], report["max_points"], report["steps"][0]["outcome"]) == (points, 3, overall)
    assert Result.from_json(json.loads(json.dumps(result.to_json()))) == result
    assert judge(exercise, Evidence.from_json(json.loads(json.dumps(evidence.to_json())))) == result


def test_a_corrected_check_judges_old_evidence_or_says_that_it_cannot():
    evidence = evidence_of(a="2")
    assert judge(exercise_with("{answer: a.txt, equals: 1}"), evidence).points == 0
    stored = Evidence.from_json(evidence.to_json())
    assert judge(exercise_with("{answer: a.txt, one_of: [1, 2]}"), stored).points == 1
    with pytest.raises(MissingEvidence):
        judge(exercise_with("{answer: other.txt, equals: 1}"), stored)


@pytest.mark.parametrize(
    ("body", "outcome", "words"),
    [
        ("return None if look.file('a.txt') == 'x' else 'no'", "passed", "None"),
        ("return 'It says {x} ' + look.file('a.txt')", "failed", "It says {x} x"),
        ("return 1 / 0", "errored", "The exercise's check mine is broken: ZeroDivisionError('division by zero')"),
        ("return False", "errored", "must return text or None"),
    ],
)
def test_python_checks(body, outcome, words):
    exercise = exercise_with("{python: mine}", files={"checks.py": f"def mine(look):\n    {body}\n"})
    evidence = Evidence(collect=lambda topic, _: {"text": "x"} if topic == "file" else None)
    check = judge(exercise, evidence).checks()["step/c1"]
    assert check.outcome == outcome
    assert words in str(check.message)


def test_a_proof_objects_to_free_points_wrong_failures_and_checks_that_nothing_fails():
    exercise = exercise_with(CHECKS)
    result = judge(exercise, evidence_of(a="1", b="0", c="1"))

    def objections(script):
        return [flaw.text for flaw in proof.objections(exercise, proof.Trial("t", "", script), result)]

    assert objections(None) == ["doing nothing earns points, from step/c1."]
    assert objections(Script.parse("# fails: step/c2", "m.sh")) == []
    assert [text[:24] for text in objections(Script.parse("# fails: step/c1", "m.sh"))] == [
        "step/c2 fails, and shoul",
        "step/c1 should fail, and",
    ]
    assert [flaw.text[:22] for flaw in proof.never_failed(exercise, {"t": result})] == [
        "nothing fails step/c1.",
        "nothing fails step/c3.",
    ]


@pytest.mark.parametrize(
    ("text", "outcome"), [("a b\na b\n", "passed"), ("c c c", "passed"), ("c d", "failed"), ("a b\nx\n", "failed")]
)
def test_an_answer_that_is_only_repeated_counts_once(text, outcome):
    exercise = exercise_with("{answer: a.txt, one_of: [a b, c]}")
    assert judge(exercise, Evidence(collect=lambda *_: {"text": text})).outcome == outcome


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ({"text": " \n"}, "There is no answer in answer.txt yet."),
        ({"missing": True, "names": []}, "There is no answer in answer.txt yet."),
        ({"missing": True, "names": ["anwser.txt"]}, "Not read. There is one named anwser.txt."),
        ({"missing": False, "names": []}, "Not read."),
    ],
)
def test_a_field_that_was_left_empty_is_not_called_a_missing_file(fact, words):
    evidence = Evidence(collect=lambda *_: {"unmet": say("Not read.").to_json(), **fact})
    (check,) = judge(exercise_with("{answer: answer.txt, equals: 1}"), evidence).checks().values()
    assert str(check.message) == words
