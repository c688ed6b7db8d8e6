"""Tasks that are only for exams: who can reach them, and which a learner's or a cohort's exam gets."""

import re
from collections import Counter
from unittest import mock

import pytest

from labapp.authoring.drafts import Drafts
from labapp.catalog.catalog import Catalog
from labapp.exams import paper, tasks
from labapp.exams.cohort_exams import CohortExams
from labapp.exams.exams import Exams
from labapp.exams.task_pool import TaskPool
from tests.labapp.classroom import form_on, text_of
from tests.labapp.exams.conftest import sit_mock
from tests.support import built_in_catalog, eventually

TASKS = built_in_catalog().exam_tasks
FIRST, SECOND = list(TASKS)[:2]


def names(exam):
    return {task.exercise_id for task in exam.tasks}


def test_there_are_sixty_shared_by_the_exams_weights():
    samples = [entry.sample for entry in TASKS.values()]
    assert Counter(map(paper.domain_of, samples)) == {
        domain: 60 * weight / 100 for domain, weight in paper.WEIGHTS.items()
    }
    assert all(map(paper.eligible, samples))
    used = [name for sample in samples for name in paper.footprint(sample)]
    assert len(used) == len(set(used))


@pytest.mark.one_database
def test_no_page_leads_to_one_before_an_exam_has_asked_it(room):
    titles = [entry.sample.task().title.replace("`", "") for entry in TASKS.values()]
    for client in (room.client(room.ann), room.client(room.admin)):  # who may be a lone learner
        for path in (
            "/",
            "/path",
            "/exams",
            "/authoring",
            "/cohorts",
            *(f"/courses/{name}" for name in room[Catalog].courses),
        ):
            page = client.get(path)
            assert [each for each in TASKS if re.search(rf"\b{each}\b", page.text)] == []
            assert path.startswith("/courses/") or [each for each in titles if each in text_of(page)] == []
        for rule in room.site.flask.url_map.iter_rules():
            if "name" in rule.arguments and "cohort_id" not in rule.arguments and "draft_id" not in rule.arguments:
                for name in (FIRST, TASKS[FIRST].course.id, f"_lesson-{TASKS[FIRST].course.id}"):
                    url = re.sub(r"<any\((\w+)[^>]+>", r"\1", rule.rule.replace("<name>", name))
                    for method in rule.methods - {"HEAD", "OPTIONS"}:
                        reply = client.open(re.sub("<[^>]+>", "1", url), method=method, json={}, follow_redirects=True)
                        assert reply.status_code in (400, 404), (method, url)
    assigning = room.client(room.teacher).post(f"{room.url}/assignments/new", data={"content": FIRST})
    assert "Choose a course, an exercise or a quiz" in assigning.text


@pytest.mark.one_database
@pytest.mark.parametrize("seed", range(2))
def test_three_mock_exams_repeat_nothing_and_the_third_is_hard(room, seed):
    exams = [sit_mock(room, room.ann, seed * 10 + number) for number in range(4)]
    first_three = [name for exam in exams[:3] for name in names(exam)]
    assert len(first_three) == len(set(first_three) & set(TASKS))
    levels = [{TASKS[name].sample.spec.difficulty for name in names(exam)} for exam in exams[:3]]
    assert (levels, [exam.hard for exam in exams]) == ([{"exam"}, {"exam"}, {"hard"}], [False, False, True, False])
    assert sum(TASKS[name].sample.spec.minutes for name in names(exams[2])) > paper.MINUTES
    assert not any(task.seen_before for exam in exams for task in exam.tasks)  # unpractised exercises are left


def test_once_all_has_been_seen_the_oldest_come_back_and_say_so(room):
    seen, ann, exam = set(), room.client(room.ann), sit_mock(room, room.ann, 0)
    while not any(task.seen_before for task in exam.tasks):
        seen |= names(exam)
        exam = sit_mock(room, room.ann, len(seen))
    assert {task.exercise_id for task in exam.tasks if task.seen_before} == names(exam) & seen
    assert f"seen before: {len(names(exam) & seen)} of {len(exam.tasks)}" in text_of(
        ann.get(f"/exams/{exam.id}/report")
    )


@pytest.mark.one_database
def test_a_task_can_be_reopened_once_its_exam_is_over(room):
    ann, exams = room.client(room.ann), room[Exams]
    with mock.patch.object(tasks, "set_up", return_value={}):
        url = ann.post("/exams").location
        eventually(lambda: ann.get(f"{url}/clock").json["state"] == "running")
    name, page = (exam := exams.under_way(room.ann)).tasks[0].exercise_id, ann.get(url).text
    assert len(set(re.findall(r"ssh ckad\d{4}", page))) == len(exam.tasks) <= page.count('href="https://')
    assert ann.get(f"/exercises/{name}").status_code == 423
    room.site.labs.discard_and_wait(room.ann)
    with mock.patch("labapp.exams.saved_files.ungraded", return_value=False):
        ann.post(f"{url}/submit")
        eventually(lambda: not exams.under_way(room.ann))
    assert f'href="/exercises/{name}">Practise this task' in ann.get(f"{url}/report/1").text
    assert "Show hint 1" in ann.get(f"/exercises/{name}").text
    unasked = next(each for each in TASKS if each not in names(exam))
    assert [
        ann.get(f"/exercises/{unasked}").status_code,
        room.client(room.bob).get(f"/exercises/{name}").status_code,
    ] == [404] * 2


def test_an_instructor_holds_tasks_back_sees_who_has_seen_them_and_sets_them(room):
    teacher, page = room.client(room.teacher), f"{room.url}/exams/tasks"
    seen = sit_mock(room, room.bob, 0).tasks[0].exercise_id
    held = [seen, *list(TASKS)[::3]]
    save, in_another_tab = (form_on(teacher.get(page), "Save") for _ in range(2))
    save(teacher, held=held[:-1])
    in_another_tab(teacher, held=held[-1:])
    assert {each.exercise.id for each in room[TaskPool].choices(room.cohort) if each.held} == set(held)
    assert "Seen by 1: Learner B" in text_of(teacher.get(f"{page}/{seen}"))
    asked = [name for seed in range(3) for name in names(sit_mock(room, room.ann, seed))]
    assert (set(asked) & set(held), len(set(asked))) == (set(), len(asked))
    everything = [each.exercise.id for each in room[TaskPool].choices(room.cohort)]
    assert "too few tasks" in teacher.post(page, data={"held": everything}).text

    room.publish(("namespace: test", "namespace: own\nshares_lab: true\nexam_only: true"), name="own")
    assert room.client(room.ann).get("/exercises/own").status_code == 404
    for ticked, words in (([], "Choose from 1 to 20"), (["ticket"], "cannot be a task"), ([seen, "own"], "Seen by 1")):
        data = {"title": "Final", "source": "chosen", "tasks": ticked}
        assert words in text_of(teacher.post(f"{room.url}/exams", data=data, follow_redirects=True))
    (exam,) = room[CohortExams].of(room.cohort)
    assert (list(exam.paper), sum(exam.paper.values())) == ([seen, "own"], pytest.approx(100))


@pytest.mark.one_database
def test_a_drawn_exam_avoids_what_the_cohort_has_seen_and_mock_exams_avoid_it(room):
    seen = names(sit_mock(room, room.bob, 0))
    room.client(room.teacher).post(f"{room.url}/exams", data={"title": "Final"})
    drawn = set(room[CohortExams].of(room.cohort)[0].paper)
    assert drawn <= set(TASKS) - seen
    assert [names(sit_mock(room, room.ann, seed)) & drawn for seed in range(3)] == [set()] * 3


@pytest.mark.one_database
def test_a_copy_made_to_correct_a_task_stays_unlisted(room):
    draft = room[Drafts].create(room.teacher, "corrected", SECOND)
    assert draft.files["exercise.yaml"].endswith("\nexam_only: true\n")
    assert room[Drafts].inspect(draft).flaws == []
