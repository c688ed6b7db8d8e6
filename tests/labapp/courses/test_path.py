"""The next thing to do, and readiness."""

from datetime import timedelta

import pytest

from graders.quiz.marking import shuffled
from labapp.catalog.path import path_of
from labapp.courses.history import Histories, History, Work
from labapp.courses.next_step import LearnerPath
from labapp.courses.readiness import readiness
from labapp.practice.models import Round
from labapp.quizzes.attempts import QuizAttempts
from labapp.quizzes.reviews import Reviews
from tests.labapp.classroom import at, form_on, text_of
from tests.support import built_in_catalog

CATALOG, NOW = built_in_catalog(), at(1)
PATH = path_of(CATALOG)
PRACTICE, EXAM_LEVEL = (
    next(
        name
        for name, entry in CATALOG.exercises.items()
        if (spec := entry.sample.spec).competencies[0] == "helm" and spec.difficulty in levels
    )
    for levels in (("practice",), ("exam", "hard"))
)
UNSEEN = next(name for name, entry in CATALOG.exam_tasks.items() if entry.sample.spec.competencies[0] == "helm")


def work(item, share=1, days_ago=0, **more):
    return Work(item, NOW - timedelta(days=days_ago), share, **more)


@pytest.mark.parametrize(
    ("results", "wanted"),
    [
        ([work(PRACTICE)], 0.5),
        ([work(PRACTICE), work(EXAM_LEVEL, 0.5)], 0.75),
        ([work(PRACTICE, days_ago=60), work(EXAM_LEVEL, days_ago=60)], 0.5),
        ([work(PRACTICE, aided=True), work("helm-quiz")], 0),
        ([work(PRACTICE, 0.4), work(PRACTICE, aided=True)], 0.2),
        ([work(PRACTICE, 0.4), work(PRACTICE)], 0.5),
        ([work(PRACTICE, seed=1), work(PRACTICE, 0, seed=1)], 0.5),
        ([work(PRACTICE, seed=1), work(PRACTICE, 0.4, seed=2)], 0.2),
        ([work(PRACTICE), work(PRACTICE, 0.4, in_exam=True)], 0.2),
        ([work(UNSEEN, in_exam=True, unseen=True)], 1),
        ([work(UNSEEN, in_exam=True)], 0.5),
        ([work(PRACTICE), work(EXAM_LEVEL), work(UNSEEN, 0, in_exam=True, unseen=True), work(UNSEEN)], 0.5),
    ],
)
def test_readiness_follows_the_method_that_the_page_states(results, wanted):
    ready = readiness(CATALOG, [*results, work("canary"), work(PATH[0].name), work("withdrawn")], NOW)
    assert ready.competencies["helm"] == pytest.approx(wanted)
    assert (ready.domains["deployment"], ready.overall) == pytest.approx((wanted / 4, wanted / 4 * 0.2))


def next_step(*results, missed=(), **history):
    step = LearnerPath(CATALOG, History(results, **history)).next_step(readiness(CATALOG, results, NOW), missed, NOW)
    return step.reason, step.item and step.item.name


def test_the_path_is_followed_in_order_to_a_mock_exam():
    done, read = [], set()
    for item in PATH:
        assert next_step(*done, passed=read) == ("path", item.name)
        read.add(item.key) if item.kind == "lesson" else done.append(work(item.name))
    assert next_step(*done, passed=read) == ("exam", None)


def test_a_weak_topic_comes_back_after_a_day_and_only_one_a_day():
    assert next_step(work(PRACTICE, aided=True)) == ("path", PATH[0].name)
    weak = work(PRACTICE, days_ago=1, aided=True)
    assert next_step(weak) == ("weak", PRACTICE)
    assert next_step(work(PRACTICE, days_ago=1), work(EXAM_LEVEL, days_ago=1))[0] == "path"
    rounds = {"pdb-drain": Round(exercise_id="pdb-drain", number=1, started_at=NOW)}
    assert next_step(weak, work("pdb-drain", current=False), rounds=rounds) == ("unfinished", "pdb-drain")
    assert next_step(weak, work("pdb-drain"), rounds=rounds)[0] == "path"


def test_a_task_that_lost_marks_comes_next_until_it_is_solved_or_skipped():
    failed = work(PRACTICE), work(PRACTICE, 0, in_exam=True, current=False)
    assert next_step(*failed, missed=[PRACTICE]) == ("missed", PRACTICE)
    assert next_step(*failed, work(PRACTICE), missed=[PRACTICE])[0] == "path"
    assert next_step(*failed, missed=[PRACTICE], passed=[PRACTICE])[0] == "path"


def test_a_result_is_unaided_until_a_hint_is_shown(room):
    ann = room.client(room.ann)
    room.attempt(room.ann, colour="grey")
    room.attempt(room.ann, fault=True)
    ann.post("/exercises/ticket/steps/paint/help/1")
    room.attempt(room.ann, colour="grey", size="large")
    assert [(each.share, each.aided) for each in room[Histories].of(room.ann).work] == [(0.75, False), (1, True)]
    assert "Logs 19%" in text_of(ann.get("/"))  # 0.75, at half weight, of 2


@pytest.mark.one_database
def test_skipping_twice_skips_one_thing(room):
    skip = form_on((ann := room.client(room.ann)).get("/"), "Skip")
    skip(ann)
    assert f"Up next {CATALOG.title(PATH[1].name)}".replace("`", "") in text_of(skip(ann))
    assert f"1 of {len(PATH)} done" in text_of(ann.get("/"))
    assert [ann.post("/path/passed", data={"item": item}).status_code for item in ("", "lesson:none", UNSEEN)] == [
        404
    ] * 3


def right_reply(question, seed):
    order = shuffled(question, seed)
    if question.items:
        return [str(index + 1) for index in order]
    chosen = [str(place) for place, index in enumerate(order) if question.options[index].correct]
    return chosen or question.commands[:1] or [f"{question.answer:g}"]


@pytest.mark.one_database
def test_the_placement_test_skips_only_what_it_has_shown(room):
    ann, test = room.client(room.ann), CATALOG.placement_test
    assert "Take the placement test" in ann.get("/").text
    run = room[QuizAttempts].begin(room.ann, test)
    for question in test.spec().questions:
        reply = {"unknown": ""} if "helm" in question.skips else {"reply": right_reply(question, run.attempt.seed)}
        page = ann.post(
            f"/quizzes/{test.id}/attempts/{run.attempt.id}/{question.id}", data=reply, follow_redirects=True
        )
        assert ("stays on your path" in page.text, "review queue" in page.text) == ("unknown" in reply, False)
    left = LearnerPath(CATALOG, room[Histories].of(room.ann)).left
    unknown = {course for each in test.spec().questions if "helm" in each.skips for course in each.skips}
    assert {item.name for item in left if item.kind == "lesson"} == unknown | {"incidents"}
    assert {"basics", "services"} & {item.course for item in left} == {"services"}  # its exercise at exam level
    assert (room[Reviews].queue(room.ann), "Take the placement test" in ann.get("/").text) == ([], False)
