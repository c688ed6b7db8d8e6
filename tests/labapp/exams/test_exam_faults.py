"""An exam whose lab, server or instructor does the unexpected. The labs are fake."""

import io
import zipfile
from datetime import timedelta

import pytest

from graders.content.exercise import Source
from labapp.catalog.catalog import Catalog
from labapp.db import now
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.exams.exams import Exams
from tests.labapp.classroom import TICKET, Forms, agree, client_of, form_on, text_of
from tests.support import eventually

pytestmark = pytest.mark.one_database


def lab_of(room, backend, user):
    return backend.attach(room.site.labs.view(user).id)


def export_of(client, user):
    with client.get(f"/people/{user.id}/data.zip") as reply, zipfile.ZipFile(io.BytesIO(reply.data)) as file:
        return "".join(name + file.read(name).decode() for name in file.namelist())


def test_nothing_gives_the_paper_away_before_the_clock_runs_or_after_it_is_called_off(room, final, backend):
    room[Catalog].publish(
        Source("second", "second", room[Catalog].source("second").files | {"setup/workspace/secret.txt": "secret"})
    )
    room.site.worker.handle("exam", lambda lease: None)  # so that nothing starts the clock
    ann, go_on = room.client(room.ann), backend.hold_at("write")
    url = ann.post("/exams", data={"cohort_exam": final.id}).location
    lab_url = f"/exercises/{room[Exams].under_way(room.ann).lab_name}"
    assert ann.get(f"/people/{room.ann.id}/data.zip").status_code == 423
    go_on.set()
    eventually(lambda: room.site.labs.view(room.ann).state == "ready")
    assert (room.site.labs.workspaces(room.ann) / lab_url.rpartition("/")[2] / "secret.txt").exists()
    for path in ("files", "file?path=secret.txt"):
        assert "opens when your exam" in ann.get(f"{lab_url}/{path}").text
    name = room.site.flask.config["SESSION_COOKIE_NAME"]
    socket = type(
        "Page",
        (),
        {"headers": {"cookie": f"{name}={ann.get_cookie(name).value}"}, "path_params": {"name": lab_url[11:]}},
    )
    assert room.site._own_terminal(socket) is None
    seen = export_of(room.client(room.admin), room.ann) + ann.get(f"{lab_url}/lab").text
    ann.post(f"{url}/call-off")
    seen += export_of(ann, room.ann)
    assert [word for word in ("secret", "second", "ticket") if word in seen] == []
    assert [ann.post(f"{url}/call-off").location, ann.get(url).location] == ["/exams"] * 2


def test_of_a_failed_set_up_the_learner_gets_the_number_and_staff_the_id(room, final, backend, caplog):
    room[Catalog].publish(
        Source("second", "second", room[Catalog].source("second").files | {"setup/workspace/secret.txt": "secret"})
    )
    backend.fail_at("write", "secret.txt is stuck")
    url = (ann := room.client(room.ann)).post("/exams", data={"cohort_exam": final.id}).location
    page = eventually(lambda: "could not be set up" in (text := text_of(ann.get(url))) and text)
    number = next(task.number for task in room[Exams].under_way(room.ann).tasks if task.exercise_id == "second")
    assert (f"Task {number} could not" in page, "secret" in page, "second" in page) == (True, False, False)
    for told in (text_of(room.client(room.teacher).get(final.page)), caplog.text):
        assert (f"Task {number}, second:" in told, "secret.txt is stuck" in told) == (True, True)

    ann.post(f"{url}/call-off")
    room[Catalog].withdraw("second")
    refused = text_of(ann.post("/exams", data={"cohort_exam": final.id}))
    assert ("Task 2 could not be set up" in refused, "second" in refused) == (True, False)


@pytest.fixture
def with_a_cluster_check(room, final):
    """The second task's size, 5 of the 100 marks, can be read only from the learner's own lab."""
    text = room[Catalog].source("second").files["exercise.yaml"].replace("answer: size-2.txt", "run: {script: 'true'}")
    room[Catalog].publish(Source("second", "second", TICKET | {"exercise.yaml": text.replace(", equals: large", "")}))


@pytest.mark.parametrize("lost", ["before it is handed in", "as it is graded"])
def test_saved_files_are_graded_when_the_lab_is_lost_and_the_rest_is_provisional(
    room, final, backend, with_a_cluster_check, lost
):
    url, _ = final.begin(ann := room.client(room.ann))
    (lab := lab_of(room, backend, room.ann)).files.write("colour.txt", b"grey")
    lab.files.write("size.txt", b"wee")
    if lost == "as it is graded":
        for moment in ("read", "run"):
            backend.at(moment, lambda _: lab.die())
    else:
        lab.die()
    ann.post(f"{url}/submit")
    final.grade()
    wanted = {"score": "60", "result": "failed", "provisional": "yes", "marks_earned": "60", "marks_not_graded": "5"}
    assert final.results()[0].items() >= wanted.items()
    assert "60% Not passed Provisional" in (report := text_of(ann.get(f"{url}/report")))
    assert "60 earned and 5 not graded, of 100. An instructor is asked to settle it." in report
    assert "Measure Not graded" in text_of(ann.get(f"{url}/report/2"))
    eventually(lambda: not any(lab.has_cluster for lab in list(backend.labs.values())))


def test_a_result_with_nothing_graded_is_no_zero_and_the_instructor_settles_it(room, final, backend):
    url, _ = final.begin(ann := room.client(room.ann))
    lab_of(room, backend, room.ann).die()
    backend.fail_at("boot")
    ann.post(f"{url}/submit")
    final.grade()
    report, teacher = text_of(ann.get(f"{url}/report")), room.client(room.teacher)
    assert ("– Undecided Provisional" in report, "No marks were lost" in report) == (True, False)
    assert "0 of 3" not in text_of(ann.get(f"{url}/report/1"))
    assert (final.results()[0]["score"], final.results()[0]["marks_not_graded"]) == ("", "100")
    assert "Results to settle: 1" in teacher.get(f"{room.url}/exams").text
    assert ann.post(f"{url}/report", data={"marks": "100", "reason": "Mine"}).status_code == 403

    form_on(teacher.get(f"{url}/report"), "Settle")(teacher, marks="70", reason="Seen on their screen")
    assert (
        final.results()[0].items()
        >= {"score": "70", "result": "passed", "provisional": "no", "deployment": "70"}.items()
    )
    assert "gave 70 of them. Their reason: Seen on their screen" in text_of(ann.get(f"{url}/report"))
    assert "Gave 70 of the 100 marks" in teacher.get(f"{room.url}/log").text


def test_a_lab_that_fell_asleep_while_the_server_was_away_is_woken_and_graded_whole(
    room, final, start_site, settings, clock, with_a_cluster_check
):
    url, exam = final.begin(ann := room.client(room.ann))
    clock.shift(10)
    ann.get(f"{url}/clock")
    room.site.worker.stop(release=False)
    clock.shift(settings.lease_seconds + 1)
    room.site = start_site(room[Catalog])
    client_of(room.site, room.ann).post(f"{url}/submit")
    eventually(lambda: final.grade() or final.results()[0]["result"])
    assert (final.results()[0]["score"], final.results()[0]["provisional"]) == ("5", "no")
    assert room[Exams].get(exam.id).labs_lost == 0


def test_an_outage_and_a_lost_lab_give_each_second_back_once(room, final, backend, clock):
    url, exam = final.begin(ann := room.client(room.ann))
    for seconds in (10, 30):  # of work, and of a server that is away
        clock.shift(seconds)
        ann.get(f"{url}/clock")
    lab_of(room, backend, room.ann).die()
    given_back = ann.get(f"{url}/clock").json["given_back"]
    assert 40 <= given_back <= (now() - exam.started_at).total_seconds()


def test_extra_time_adds_up_and_is_taken_back_only_after_a_warning(room, final):
    url, _ = final.begin(ann := room.client(room.ann))
    teacher = room.client(room.teacher)

    def give(minutes):
        return form_on(teacher.get(final.page), "Add", learner=str(room.ann.id))(teacher, minutes=minutes).text

    def minutes_left():
        return round(ann.get(f"{url}/clock").json["seconds"] / 60 / 5) * 5

    assert ("15 in all" in give("15"), "25 in all" in give("10"), minutes_left()) == (True, True, 145)
    assert "They have 25, and can have 240" in give("216")
    question = form_on(teacher.get(final.page), "Take back")(teacher)
    assert ("loses 25 extra minutes" in question.text, minutes_left()) == (True, 145)
    agree(teacher, question)
    assert minutes_left() == 120


def test_a_second_go_can_be_begun_after_the_window_and_the_first_keeps_its_name(room, final):
    url, _ = final.begin(ann := room.client(room.ann))
    ann.post(f"{url}/submit")
    final.grade()
    teacher = room.client(room.teacher)
    room[CohortExams].edit(room.audit, final.exam, Window("Midterm", closes_at=now() - timedelta(days=1)))
    assert teacher.post(f"{final.page}/delete").status_code == 409
    question = form_on(teacher.get(final.page), "Allow a second go")(teacher)
    assert ("The result of Learner A, 0%, stops counting" in question.text, final.results()[0]["score"]) == (True, "0")
    agree(teacher, question)
    assert ("Midterm" in (report := text_of(ann.get(f"{url}/report"))), "Mock exam" in report) == (True, False)
    assert "not open now" in room.client(room.bob).post("/exams", data={"cohort_exam": final.id}).text
    assert form_on(ann.get("/exams"), "Begin")(ann).request.path not in (url, "/exams")


def test_the_labs_page_names_the_exam_and_says_what_stop_costs(room, final):
    final.begin(room.client(room.ann))
    page = (admin := room.client(room.admin)).get("/labs")
    assert [words in page.text for words in ("=Final", "in an exam", "results are kept")] == [True, True, False]
    for _ in range(2):
        assert "The lab was stopped" in admin.post(Forms(page).found[-1].url, follow_redirects=True).text
