"""Disputes, overrides and regrades of practice, quizzes and exams, and what the learner is told of each."""

import pytest

from graders.quiz.marking import shuffled
from graders.quiz.source import Quiz
from labapp.catalog.catalog import Catalog
from labapp.quizzes.attempts import QuizAttempts
from tests.labapp.classroom import agree, form_on, text_of
from tests.labapp.exams.conftest import Final
from tests.support import eventually, sh

QUIZ = """
format: 1
course: probes
title: Ports
competencies: [probes]
questions:
  - id: http
    kind: one
    prompt: Which port is HTTP's?
    options: [{text: "443", correct: true, why: A}, {text: "80", why: B}]
    explanation: It is.
  - {id: dns, kind: number, prompt: "And DNS's?", answer: 53, explanation: It is.}
"""
RIGHT_KEY = (
    '[{text: "443", correct: true, why: A}, {text: "80", why: B}]',
    '[{text: "80", correct: true}, {text: "443", why: A}]',
)


def told(room, user):
    return text_of(room.client(user).get("/notices"))


def regrade(room, path):
    teacher = room.client(room.teacher)
    return form_on(teacher.get(f"{room.url}/regrade/{path}"), "Apply the regrade")(teacher, reason="The key was wrong")


def dispute(room, url, check, decision="Uphold, and pass this check"):
    ann, teacher = room.client(room.ann), room.client(room.teacher)
    form_on(ann.get(url), "Send to the instructor", check=check)(ann, text="It is right")
    return text_of(form_on(teacher.get(url), decision, check=check)(teacher, text="So I see"))


def test_an_upheld_dispute_shows_on_the_workbench_and_the_learner_is_told_once(room):
    room.assign()
    url = f"{room.url}/learners/{room.ann.id}/attempts/{room.attempt(room.ann, colour='gray', size='large').id}"
    ann = room.client(room.ann)
    assert "Notices" not in ann.get("/").text
    dispute(room, url, "paint/colour")
    workbench = text_of(ann.get("/exercises/ticket"))
    assert [words in workbench for words in ("4 of 4 points", "best 4 · corrected", "Notices 1")] == [True] * 3
    assert "was upheld. Your score in A ticket went from 25 to 100. Reason: So I see" in told(room, room.ann)
    assert ("Notices 1" in text_of(ann.get("/")), "upheld" in told(room, room.bob)) == (False, False)


def test_both_sides_are_told_when_an_upheld_dispute_moves_no_score(room):
    room.assign(latest=True)
    earlier = room.attempt(room.ann, colour="gray", size="large")
    room.attempt(room.ann, size="large")
    assert "No score changed" in dispute(
        room, f"{room.url}/learners/{room.ann.id}/attempts/{earlier.id}", "paint/colour"
    )
    assert "stays at 25. The latest attempt counts." in told(room, room.ann)


def test_an_override_a_change_of_rules_and_a_deletion_are_told_to_those_whom_they_move(room):
    assignment, teacher = room.assign(), room.client(room.teacher)
    room.client(room.ann).post("/exercises/ticket/steps/paint/help/1")
    room.attempt(room.ann, colour="grey")
    page = f"{room.url}/assignments/{assignment.id}"
    agree(teacher, form_on(teacher.get(page), "Save")(teacher, hint_percent="5"))
    assert ("went from 75 to 70" in told(room, room.ann), "went from" in told(room, room.bob)) == (True, False)
    score = teacher.get(f"{room.url}/learners/{room.bob.id}/assignments/{assignment.id}")
    form_on(score, "Override the score")(teacher, percent="40", reason="<b>On paper</b>")
    assert "went from no score to 40. Reason: &lt;b&gt;On paper" in told(room, room.bob)
    teacher.post(f"{page}/delete")
    assert "was deleted. Your score in A ticket went from 40 to no score." in told(room, room.bob)


@pytest.fixture
def quiz(room):
    """Both learners have finished a quiz whose key is wrong. Ann chose 80, which is right, and Bob 443."""
    room[Catalog].publish(quiz := Quiz("ports", "ports", {"en": QUIZ}))
    room.assign("ports")
    for user, option in ((room.ann, 1), (room.bob, 0)):
        run, (first, second) = room[QuizAttempts].begin(user, quiz), quiz.spec().questions
        room[QuizAttempts].answer(user, run, first, [str(shuffled(first, run.attempt.seed).index(option))])
        room[QuizAttempts].answer(user, run, second, ["53"])
    assert room.scores() == [[50, 50], [100, 100]]


def test_a_quiz_is_regraded_by_a_corrected_copy_whose_options_are_in_another_order(room, quiz):
    room[Catalog].publish(Quiz("ports-2", "ports-2", {"en": QUIZ.replace(*RIGHT_KEY)}), origin="ports")
    regrade(room, "ports?using=ports-2")
    assert room.scores() == [[100, 100], [50, 50]]
    assert "went from 100 to 50. Reason: The key was wrong" in told(room, room.bob)
    ann = room.client(room.ann)
    assert "2 of 2 right · best 2 · corrected" in text_of(ann.get("/quizzes/ports"))
    assert "Right An instructor changed this mark" in text_of(ann.get("/quizzes/ports/attempts/1/http"))


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("change", "scores"),
    [(('"80", why', '"eighty", why'), [50, 100]), (("id: http", "id: https"), [100, 100]), (("53", "54"), [0, 50])],
)
def test_a_reworded_option_keeps_its_mark_and_a_question_that_was_not_asked_does_not_count(room, quiz, change, scores):
    room[Catalog].publish(Quiz("ports", "ports", {"en": QUIZ.replace(*change)}))
    regrade(room, "ports")
    assert [row[0] for row in room.scores()] == scores


def test_a_quizs_question_is_disputed(room, quiz):
    assert "Which port is HTTP's? 80" in dispute(
        room, f"{room.url}/learners/{room.ann.id}/attempts/1", "questions/http"
    )
    assert room.scores()[0] == [100, 100]


def take(room, final, backend, **answers):
    url, _ = final.begin(ann := room.client(room.ann))
    for name, text in answers.items():
        backend.attach(room.site.labs.view(room.ann).id).files.write(f"{name}.txt", text.encode())
    ann.post(f"{url}/submit")
    final.grade()
    return url


def test_an_exam_counts_by_its_weight_and_is_disputed_regraded_and_overridden(room, backend):
    room.assign()
    room.attempt(room.ann, colour="grey", size="large")
    final, teacher, ann = Final(room), room.client(room.teacher), room.client(room.ann)
    url = take(room, final, backend, colour="gray", size="huge")
    form_on(teacher.get(final.page), "Save")(teacher, weight="3")
    assert (room.scores()[0], "weight of =Final in your total went from 1 to 3" in told(room, room.ann)) == (
        [100, 0, 25],
        True,
    )

    dispute(room, f"{room.url}/learners/{room.ann.id}/attempts/2", "measure/size")
    room.publish(("equals: grey", "one_of: [grey, gray]"))
    regrade(room, "ticket")
    assert (room.scores()[0], final.results()[0]["score"]) == ([100, 80, 85], "80")
    assert ("80% Passed" in text_of(ann.get(f"{url}/report")), "4 of 4" in ann.get(f"{url}/report/1").text) == (
        True,
        True,
    )
    assert "Your score in =Final went from 20 to 80" in told(room, room.ann)

    score = teacher.get(f"{room.url}/learners/{room.ann.id}/assignments/{final.exam.assignment_id}")
    form_on(score, "Override the score")(teacher, percent="90", reason="Oral")
    assert room.scores()[0] == [100, 90, 92.5]
    assert "set the score in the gradebook to 90" in text_of(ann.get(f"{url}/report"))
    agree(teacher, teacher.post(f"{final.page}/delete"))
    assert (room.scores()[0], ann.get(f"{url}/report").status_code) == ([100, 100], 200)


def test_setting_a_result_aside_is_undone_before_or_after_a_second_go(room, backend):
    final, teacher = Final(room), room.client(room.teacher)

    def press(button):
        return form_on(teacher.get(final.page), button)(teacher)

    take(room, final, backend, colour="grey")
    agree(teacher, press("Allow a second go"))
    assert room.scores()[0][0] is None
    assert teacher.get(f"{room.url}/learners/{room.ann.id}/attempts/1").status_code == 404
    press("Restore the result of 60%")
    assert (
        room.scores()[0][0],
        "counts again. Your score in =Final went from no score to 60" in told(room, room.ann),
    ) == (
        60,
        True,
    )
    agree(teacher, press("Allow a second go"))
    take(room, final, backend, size="large")
    assert room.scores()[0][0] == 20
    agree(teacher, press("Restore the result of 60%"))
    assert (room.scores()[0][0], "Restore the result of 20%" in teacher.get(final.page).text) == (60, True)


@pytest.mark.one_database
def test_an_exams_task_is_no_attempt_at_the_assignment_of_that_exercise(room, backend):
    room.assign()
    take(room, Final(room), backend, colour="grey")
    assert (room.scores()[0][:2], room.site.submissions.best(room.ann)) == ([None, 60], {})


@pytest.mark.one_database
@pytest.mark.real_lab
def test_a_regrade_gives_full_marks_to_right_work_whose_checks_were_blocked(room):
    checks = """{id: count, goal: Enough pods, object: deployment/web, path: $.spec.replicas, equals: 2}
      - {id: image, goal: The image, needs: [count], object: deployment/web, path: $..image, match: all, image: nginx}
      - {id: up, goal: It runs, needs: [count], healthy: {object: deployment/web, seconds: 0}}"""
    wrong = ("{id: size, goal: The size is right, answer: size.txt, equals: large}", checks)
    room.publish(wrong)
    room.assign()
    (ann := room.client(room.ann)).post("/exercises/ticket/lab/start")
    try:
        eventually(lambda: room.site.labs.view(room.ann).state == "ready")
        sh(
            room.site.labs.use(room.ann, "ticket"),
            "echo grey > colour.txt; k create deploy web --image=nginx --replicas=3",
        )
        ann.post("/exercises/ticket/attempts")
        first = eventually(lambda: room.site.submissions.latest(room.ann))
        eventually(lambda: "health" in str(room.site.submissions.evidence(first.id).to_json()))
    finally:
        room.site.labs.discard_and_wait(room.ann)
    assert room.scores()[0][0] == 50
    room.publish(wrong, ("equals: 2", "at_least: 2"))
    regrade(room, "ticket")
    assert room.scores()[0][0] == 100
