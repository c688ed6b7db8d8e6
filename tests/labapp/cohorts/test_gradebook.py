"""A cohort's pages, from an import to an export."""

import csv
import html
import io
import re
from datetime import timedelta

import openpyxl

from labapp.catalog.catalog import Catalog
from labapp.cohorts.live import Live
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.db import now
from labapp.quizzes.attempts import QuizAttempts
from tests.labapp.classroom import at, text_of


def test_a_roster_is_previewed_then_imported_whole_and_can_be_repeated(room):
    def preview(text):
        return teacher.post(f"{room.url}/roster/preview", data={"file": (io.BytesIO(text.encode()), "class.csv")})

    teacher, roster = room.client(room.teacher), "email,group\nA@example.test,\nb@example.test,g2\nc@example.test,g2\n"
    assert "Row 5: " in preview(roster + "broken,g2\n").text
    rows = html.unescape(re.search(r'name="learners" value="([^"]+)', preview(roster).text)[1])
    assert len(room[Members].of(room.cohort)) == 2
    for outcome in ("Added: 1. Updated: 1. Unchanged: 1.", "Added: 0. Updated: 0. Unchanged: 3."):
        assert outcome in teacher.post(f"{room.url}/roster", data={"learners": rows}, follow_redirects=True).text
    assert teacher.get(f"{room.url}/gradebook.csv").data == (
        b"\xef\xbb\xbfemail,name,id,group,total\r\nc@example.test,,,g2,\r\n"
        b"a@example.test,Learner A,007,g1,\r\nb@example.test,Learner B,9,g2,\r\n"
    )


def test_rules_extensions_and_overrides_give_scores_that_the_learner_can_follow(room):
    teacher, learner = room.client(room.teacher), room.client(room.bob)
    form = {"content": "ticket", "weight": "3", "due_at": "2026-01-10T21:00", "late_percent": "12,5"}
    assert (
        "must open before"
        in teacher.post(f"{room.url}/assignments/new", data={**form, "opens_at": "2026-02-01T00:00"}).text
    )
    teacher.post(f"{room.url}/assignments/new", data=form)
    room.assign("course:probes")
    future = room.assign("canary", opens_at=now() + timedelta(days=999))
    room.attempt(room.ann, at(10, 12), colour="grey")  # 21:00 in Tokyo
    room.attempt(room.ann, at(10, 12), fault=True)
    room.attempt(room.bob, at(11, 13), colour="grey", size="large")
    assert room.scores() == [[75, None, None, 56.25], [75, None, None, 56.25]]
    page = f"{room.url}/learners/{room.bob.id}/assignments/1"
    assert "Jan 11, 2026, 22:00 JST · counts 4 of 4 100 −25 2 days 75" in text_of(learner.get(page))
    assert learner.get(page.replace("assignments/1", f"assignments/{future.id}")).status_code == 404

    assert "must end after" in teacher.post(page, data={"until": "2026-01-09T00:00"}).text
    teacher.post(page, data={"until": "2026-01-12T00:00"})
    assert room.scores()[1][0] == 100
    assert "The reason cannot be empty" in teacher.post(page, data={"percent": "40"}).text
    teacher.post(page, data={"percent": "40", "reason": "<i>Copied</i>"})
    assert room.scores()[1][0] == 40
    assert "in place of 100. Their reason: &lt;i&gt;Copied" in learner.get(page).text
    teacher.post(page, data={"percent": "", "reason": "My mistake"})
    log = text_of(teacher.get(f"{room.url}/log"))
    assert "teacher@example.test Took back the override of A ticket. b@example.test My mistake" in log
    assert ("Overrode A ticket with 40" in log, "Extended A ticket to 2026-01-12 00:00 JST" in log) == (True, True)
    assert "In these attempts the lab failed" in teacher.get(f"{room.url}/learners/{room.ann.id}").text


def test_a_hint_costs_only_in_attempts_that_come_after_it_and_its_price_is_shown_first(room):
    room.assign(hint_percent=10, solution_percent=50)
    learner = room.client(room.ann)
    assert "Each hint costs 10 of 100" in learner.get("/exercises/ticket").text
    room.attempt(room.ann, colour="grey")
    learner.post("/exercises/ticket/steps/paint/help/1")
    assert room.scores()[0][0] == 75
    room.attempt(room.ann, colour="grey", size="large")
    learner.post("/exercises/ticket/steps/paint/help/2")
    assert room.scores()[0][0] == 90


def test_a_learner_disputes_a_check_and_the_instructor_sees_the_evidence_and_decides(room):
    room.assign()
    page = f"{room.url}/learners/{room.ann.id}/attempts/{room.attempt(room.ann, colour='<gray>').id}"
    learner, teacher = room.client(room.ann), room.client(room.teacher)
    for check, status in (("paint/colour", 303), ("paint/colour", 303), ("measure/size", 303), ("no/such", 422)):
        assert learner.post(f"{page}/disputes", data={"check": check, "text": "US spelling"}).status_code == status
    assert "Disputes 2" in text_of(teacher.get(f"{room.url}/disputes"))
    assert re.search(r"file colour.txt &lt; ?gray ?&gt;", text_of(teacher.get(f"{page}/evidence")))
    for check, decision in (("paint/colour", "uphold"), ("measure/size", "decline"), ("measure/size", "uphold")):
        teacher.post(f"{page}/decisions", data={"check": check, "decision": decision, "text": "So it is"})
    assert room.scores()[0][0] == 75
    assert "Upheld US spelling Reply: So it is" in text_of(learner.get(page))


def test_exports_hold_the_same_figures_and_no_formula(room):
    names = ["=1+1", "+x", "-x", "@x", "a;=1+1", "＝x"]
    room[Members].enrol(room.audit, [Learner(f"f{n}@example.test", name, f"00{n}") for n, name in enumerate(names)])
    room.assign(title="=A1")
    room.assign(title="Total")
    room.attempt(room.ann, size="large")
    teacher = room.client(room.teacher)
    rows = list(csv.reader(io.StringIO(teacher.get(f"{room.url}/gradebook.csv").data.decode("utf-8-sig"))))
    assert rows[0] == ["email", "name", "id", "group", "'=A1", "Total #2", "total"]
    assert ["a@example.test", "Learner A", "007", "g1", "25", "25", "25"] in rows
    assert ["b@example.test", "Learner B", "9", "", "", "", "0"] in rows
    assert {row[1] for row in rows} >= {"'=1+1", "'+x", "'-x", "'@x", "a;'=1+1", "'＝x"}
    sheet = openpyxl.load_workbook(io.BytesIO(teacher.get(f"{room.url}/gradebook.xlsx").data)).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    assert ("a@example.test", "Learner A", "007", "g1", 25, 25, 25) in sheet.values
    assert {row[1] for row in sheet.values} >= set(names)


def test_a_token_reads_the_same_data_until_it_is_revoked(room):
    room.assign()
    room.attempt(room.ann, size="large")
    teacher, program = room.client(room.teacher), room.site.flask.test_client()
    token = re.search(r"lab_\w+", teacher.post("/account/tokens", data={"purpose": "LMS"}).text)[0]
    program.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    assert program.get("/api/v1/cohorts").json == {"cohorts": [{"id": 1, "name": "Spring", "time_zone": "Asia/Tokyo"}]}
    book = program.get("/api/v1/cohorts/1/gradebook").json
    assert book == teacher.get(f"{room.url}/gradebook.json").json
    assert book["learners"][0]["scores"] == [
        {"assignment": 1, "score": 25, "late": False, "overridden": False, "provisional": False}
    ]
    assert program.get("/api/v1/absent").json == {"message": "There is no such page."}
    teacher.post("/account/tokens/1/revoke")
    assert program.get("/api/v1/cohorts").status_code == 401


def test_the_gradebook_pages_and_filters(room):
    room[Members].enrol(room.audit, [Learner(f"m{n:02}@example.test", group_name="g2") for n in range(60)])
    teacher = room.client(room.teacher)
    for query, span in (
        ("", "1 to 50 of 62"),
        ("page=2", "51 to 62 of 62"),
        ("group=g1", "1 to 1 of 1"),
        ("q=M1", "1 to 10 of 10"),
    ):
        assert span in teacher.get(f"{room.url}?{query}").text


def test_the_live_view_and_heat_map_show_who_is_stuck_where(room):
    def positions():
        found = room[Live].positions(room[Members].of(room.cohort), ["ticket"], now())
        return [(each.member.label, each.step, each.tries, each.stuck, each.done) for each in found]

    room.assign()
    room.attempt(room.ann, now() - timedelta(days=1))
    assert positions() == []
    room.attempt(room.ann, colour="grey", size="large")
    for colour in ("red", "grey"):
        room.attempt(room.bob, colour=colour)
    assert positions() == [("Learner B", "measure", 1, False, False), ("Learner A", None, 0, False, True)]
    room.attempt(room.bob, fault=True)
    room.attempt(room.bob, colour="grey")
    room.attempt(room.bob, colour="grey")
    teacher = room.client(room.teacher)
    assert "b@example.test Stuck A ticket Measure The size is right Failed 3 times" in text_of(
        teacher.get(f"{room.url}/live")
    )
    heat = text_of(teacher.get(f"{room.url}/insights"))
    assert "The colour is right 0% 100% 2. The size is right 0% 50%" in heat
    assert "a@example.test 1 1 Learner B b@example.test 1 4" in heat


def test_a_quiz_counts_once_finished_and_its_wrong_answers_are_tallied(room):
    room.assign("probes-quiz")
    quiz, attempts, teacher = room[Catalog].quizzes["probes-quiz"], room[QuizAttempts], room.client(room.teacher)
    questions = quiz.spec().questions
    typed = next(question for question in questions if question.kind == "command")
    attempts.answer(room.bob, attempts.begin(room.bob, quiz), typed, typed.commands[:1])
    run = attempts.begin(room.ann, quiz)
    for question in questions:
        ranks = [str(rank + 1) for rank in range(len(question.items))]
        attempts.answer(room.ann, run, question, ["kubectl version"] if question.commands else ranks or ["0"])
    points = room.site.submissions.best(room.ann)["probes-quiz"].points
    assert [row[0] for row in room.scores()] == [round(100 * points / len(questions), 2), None]
    assert "50% 1 of 2 1 × kubectl version" in text_of(teacher.get(f"{room.url}/insights"))
    assert f"1 of {len(questions)} answered" in teacher.get(f"{room.url}/live").text
    assert "kubectl version" in teacher.get(f"{room.url}/learners/{room.ann.id}/attempts/1").text


def test_a_wide_gradebook_has_shorter_pages_that_hold_every_learner_once(room):
    room[Members].enrol(room.audit, [Learner(f"s{number}@example.test") for number in range(43)])
    for _ in range(100):
        room.assign()
    teacher = room.client(room.teacher)
    pages = [re.findall(r'scope="row"><a href="([^"]+)', teacher.get(f"{room.url}?page={n}").text) for n in (1, 2, 3)]
    assert [len(page) for page in pages] == [20, 20, 5]
    assert len({link for page in pages for link in page}) == 45
