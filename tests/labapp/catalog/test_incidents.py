"""The built-in incident: what a seed draws, what an instructor can assign, and the proof of a fault."""

import dataclasses
from collections import Counter
from itertools import combinations

import pytest

from graders.content import lint
from graders.content.faults import TOPICS
from graders.messages import Problem
from graders.preparation import prepare
from labapp.catalog import fault_proofs
from labapp.catalog.fault_proofs import FaultTrial, with_faults
from labapp.catalog.throwaway import needs_of
from labapp.practice.targets import LabTargets
from tests.labapp.classroom import form_on, text_of
from tests.support import built_in_catalog

CATALOG = built_in_catalog()
INCIDENT = CATALOG.exercises["incident"]
HEADS = INCIDENT.source.fault_heads


def test_seeds_draw_one_to_three_of_over_forty_faults_that_change_different_things():
    drawn = [INCIDENT.source.fault_ids(seed) for seed in range(400)]
    assert ({len(names) for names in drawn}, {name for names in drawn for name in names}) == ({1, 2, 3}, set(HEADS))
    for one, other in (pair for names in drawn for pair in combinations(names, 2)):
        assert set(HEADS[one].affects).isdisjoint(HEADS[other].affects)
    by_topic = Counter(head.topic for head in HEADS.values())
    assert (len(HEADS) >= 40, min(by_topic[topic] for topic in TOPICS) >= 3) == (True, True)


def test_each_kind_has_its_topic_its_number_of_faults_and_a_title_of_its_own():
    assert len({CATALOG.title(name) for name in CATALOG.incidents}) == 3 * (len(TOPICS) + 1)
    for topic in TOPICS:
        for count, level in enumerate(("easy", "medium", "hard"), 1):
            for names in map(CATALOG.source(f"incident-{topic}-{level}").fault_ids, range(20)):
                assert (HEADS[names[0]].topic, len(names)) == (topic, count)


def test_the_task_gives_only_the_complaint_and_the_debrief_the_command():
    for name in HEADS:
        task, fault = (exercise := with_faults(INCIDENT.sample, [name])).task(), exercise.faults[name]
        assert exercise.starter_files() == INCIDENT.sample.starter_files()
        assert (fault.complaint.strip() in task.statement, fault.cause.strip() in task.statement) == (True, False)
        assert fault.reveal.strip() in task.debrief
        assert {hint.strip() for hint in fault.hints} <= {
            hint.strip() for step in task.steps.values() for hint in step.hints
        }


def test_the_proof_has_each_fault_alone_and_each_of_a_combination_last():
    trials = [list(trial.exercise.faults) for trial in fault_proofs.trials(INCIDENT.sample) if not trial.shortcut]
    assert [names[0] for names in trials if len(names) == 1] == list(HEADS)
    combined = Counter(frozenset(names) for names in trials if len(names) > 1)
    assert (len(combined), all(count == len(names) for names, count in combined.items())) == (12, True)


def test_a_mistake_in_a_fault_that_is_not_drawn_is_reported():
    name = next(
        f"faults/{name}.yaml"
        for name in HEADS
        if all(name not in INCIDENT.source.fault_ids(seed) for seed in lint.SEEDS)
    )
    files = {**INCIDENT.source.files, name: INCIDENT.source.files[name].replace("\nreveal:", "\nreveel:")}
    flaws = lint.flaws(dataclasses.replace(INCIDENT.source, files=files))
    assert any(flaw.file.endswith(name) and 'Did you mean "reveal"?' in flaw.text for flaw in flaws)


@pytest.mark.one_database
def test_an_instructor_assigns_one_by_topic_and_difficulty_and_practice_has_no_end(room):
    teacher, ann = room.client(room.teacher), room.client(room.ann)
    assert 'value="incident-dns-medium"' in (page := teacher.get(f"{room.url}/assignments/new")).text
    assert "Assigned Incident: DNS (medium)" in text_of(form_on(page, "Assign")(teacher, content="incident-dns-medium"))
    page, assigned = ann.get("/exercises/incident-dns-medium"), room[LabTargets].get(room.ann, "incident-dns-medium")
    assert ("Incident: DNS (medium)" in page.text, "A new incident" in page.text) == (True, False)
    assert not any(name in page.text for name in assigned.exercise.faults)
    before = room[LabTargets].get(room.ann, "incident").exercise.seed
    form_on(ann.get("/exercises/incident"), "A new incident")(ann)
    assert room[LabTargets].get(room.ann, "incident").exercise.seed != before


def test_a_real_incident_is_proved_and_a_wrong_claim_about_it_is_not(start_lab):
    exercise = CATALOG.source("incident-medium").draw(0)
    baseline = prepare(exercise, lab := start_lab(needs_of(exercise)))
    FaultTrial(exercise).run(lab, baseline)
    name, fault = list(exercise.faults.items())[-1]
    exercise.faults.clear()
    exercise.faults[name] = fault.model_copy(update={"reveal": "echo shown", "shows": "shown", "shortcut": "true"})
    for shortcut, words in ((False, "points are earned while it is still there"), (True, "no guard fails")):
        with pytest.raises(Problem, match=words):
            FaultTrial(exercise, shortcut).run(lab, baseline)
