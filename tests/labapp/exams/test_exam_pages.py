"""An exam of two small tasks, set for a cohort, in a real lab."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from labapp.catalog.catalog import Catalog
from labapp.db import now
from labapp.exams.cohort_exams import CohortExams
from labapp.exams.exams import Exams
from labapp.exams.models import Exam
from tests.labapp.classroom import agree, text_of
from tests.support import eventually, sh


@pytest.mark.real_lab
@pytest.mark.one_database
def test_an_exam_locks_practice_keeps_its_notes_and_is_graded_at_time_out(room, final):
    ann, teacher, page = room.client(room.ann), room.client(room.teacher), f"{room.url}/exams/{final.id}"
    teacher.post(page, data={"learner": room.ann.id, "minutes": "30"})
    url, exam = final.begin(ann)
    assert ann.post("/exams").location == url  # not a second one
    assert 149 * 60 < ann.get(f"{url}/clock").json["seconds"] <= 150 * 60
    teacher.post(page, data={"learner": room.ann.id, "minutes": "15"})
    assert ann.get(f"{url}/clock").json["seconds"] > 164 * 60

    assert not any(secret in ann.get(url).text for secret in ("Dull", "The colour is right", "grey"))
    for method, path in (
        ("GET", "/exercises/ticket"),
        ("POST", "/exercises/ticket/steps/paint/help/1"),
        ("POST", f"/exercises/{exam.lab_name}/attempts"),
        ("GET", "/playground"),
        ("GET", f"{url}/report/1"),
    ):
        assert ann.open(path, method=method).status_code == 423, path
    assert ann.post("/exercises/ticket/lab/start").status_code == 404
    ann.post(f"/exercises/{exam.lab_name}/lab/stop")
    assert room.client(room.bob).get("/exercises/ticket").status_code == 200

    ann.put(f"{url}/notes", json={"showing": 2, "flagged": True, "notes": "</textarea><b>later"})
    assert "&lt;/textarea&gt;&lt;b&gt;later" in ann.get(url).text
    for body, status in (({"showing": 3}, 400), ({"flagged": "no"}, 400), ({"notes": "x" * 20_001}, 422)):
        assert ann.put(f"{url}/notes", json=body).status_code == status
    sh(
        room.site.labs.use(room.ann, exam.lab_name),
        "echo grey > colour.txt; echo large > size-2.txt; echo wee > size.txt",
    )

    with room.db.writing() as session:
        session.execute(update(Exam).values(started_at=now() - timedelta(hours=4)))
    assert ann.get(f"{url}/clock").json["state"] == "grading"
    late = ann.put(f"/exercises/{exam.lab_name}/file?path=colour-2.txt", json={"text": "grey", "version": ""})
    assert late.status_code == 404
    final.grade()

    assert "65% Not passed" in text_of(ann.get(f"{url}/report"))
    report = text_of(teacher.get(f"{url}/report/1"))
    assert all(words in report for words in ("3 of 4 points", "Evidence: file size.txt wee", "One solution"))
    assert "later" not in teacher.get(f"{url}/report").text
    assert room.client(room.bob).get(f"{url}/report").status_code == 403
    assert [task.flagged for task in room[Exams].get(exam.id).tasks] == [False, True]
    first, second = final.results()
    wanted = {"score": "65", "result": "failed", "observability": "75", "deployment": "25", "extra_minutes": "45"}
    assert (first.items() >= wanted.items(), second["score"]) == (True, "")
    assert ann.get("/exercises/ticket").status_code == 200
    assert "taken this exam already" in ann.post("/exams", data={"cohort_exam": final.id}).text

    agree(teacher, teacher.post(page, data={"learner": room.ann.id, "again": ""}))
    assert final.results()[0]["score"] == ""
    assert "Set aside a score of 65% in =Final" in teacher.get(f"{room.url}/log").text
    assert [client.get(f"{url}/report").status_code for client in (ann, teacher)] == [200, 403]


@pytest.mark.real_lab
@pytest.mark.one_database
def test_the_files_of_a_lab_that_died_are_graded_in_a_fresh_one_as_the_tasks_were_drawn(room, final):
    manifest = "file: pod.yaml, object: pod/web, path: '$.spec.restartPolicy', equals: Always"
    changes = ("namespace: test", "namespace: other"), ("answer: colour.txt, equals: grey", manifest)
    room.publish(*changes, ("answer: size.txt, equals: large", "object: node/worker-1"), name="second")
    url, exam = final.begin(bob := room.client(room.bob))
    room[Catalog].withdraw("second")
    sh(lab := room.site.labs.use(room.bob, exam.lab_name), "echo grey > colour.txt")
    sh(lab, "kubectl run web --image=nginx --dry-run=client -o yaml > pod.yaml")
    lab.destroy()
    assert "Your lab has stopped" in bob.get(url).text
    assert bob.get(f"{url}/clock").json["given_back"] > 0
    bob.post(f"{url}/submit")
    eventually(lambda: bob.get(url).status_code == 302)
    report = text_of(bob.get(f"{url}/report"))
    assert all(words in report for words in ("75 earned and 5 not graded", "The lab was lost once", "2. A ticket"))


def test_an_exam_is_begun_only_by_its_cohort_and_in_its_window(room):
    teacher, ann = room.client(room.teacher), room.client(room.ann)
    backwards = {"title": "Final", "opens_at": "2999-01-02T09:00", "closes_at": "2999-01-01T09:00"}
    assert "cannot close before it opens" in teacher.post(f"{room.url}/exams", data=backwards).text
    page = teacher.post(f"{room.url}/exams", data=backwards | {"closes_at": ""}).location
    assert 15 <= len(room[CohortExams].of(room.cohort)[0].paper) <= 20
    assert "not open now" in ann.post("/exams", data={"cohort_exam": 1}).text
    teacher.post(page, data={"title": "Final", "closes_at": "2020-01-01T09:00"})
    assert "not open now" in ann.post("/exams", data={"cohort_exam": 1}).text
    assert "Final" not in ann.get("/").text
    teacher.post(page, data={"title": "Final"})
    assert "Final" in ann.get("/").text
    assert room.client(room.admin).post("/exams", data={"cohort_exam": 1}).status_code == 404
    assert "from 0 to 240" in teacher.post(page, data={"learner": room.ann.id, "minutes": "-5"}).text
    assert room[Exams].of(room.ann) == []
