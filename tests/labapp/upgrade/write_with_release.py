"""Run inside a checkout of the last release: fills a database with its code, and prints what it made as JSON."""

import json
import re
from datetime import timedelta

from labapp.labs.local.backend import LocalBackend
from labapp.practice.lab_records import LabRecords

from graders.results import CheckResult, Outcome, Result, StepResult
from labapp.accounts.models import Role
from labapp.accounts.tokens import Tokens
from labapp.authoring.drafts import Drafts
from labapp.backup.making import back_up
from labapp.catalog.catalog import Catalog
from labapp.cohorts.audit import Desk
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.reader import Learner
from labapp.db import Database, now
from labapp.exams.cohort_exams import CohortExams
from labapp.exams.models import Exam, ExamTask
from labapp.quizzes.attempts import QuizAttempts
from labapp.settings import Settings
from labapp.site import Site
from tests.labapp.classroom import Classroom, at

settings = Settings.from_env()
(db := Database(settings)).migrate()
room = Classroom(Site(settings, db, LocalBackend(settings), Catalog()), db)
ann, teacher, work = room.client(room.ann), room.client(room.teacher), f"{room.url}/learners/{room.ann.id}"

for weight in "211":
    room.assign(weight=weight, due_at="2999-01-01T00:00")
attempt = room.attempt(room.ann, colour="gray", size="large")
ann.post("/exercises/ticket/steps/paint/help/1")
ann.post(f"{work}/attempts/{attempt.id}/disputes", data={"check": "paint/colour", "text": "US spelling"})
teacher.post(
    f"{work}/attempts/{attempt.id}/decisions", data={"check": "paint/colour", "decision": "uphold", "text": "Yes"}
)
teacher.post(f"{work}/assignments/2", data={"until": "2999-02-01T00:00"})
teacher.post(f"{room.url}/learners/{room.bob.id}/assignments/1", data={"percent": "87.35", "reason": "On paper"})
question = ann.post("/quizzes/probes-quiz/attempts").location
wrong = re.findall(r'value="(\d)"', ann.get(question).text.partition("The kubelet restarts")[0])[-1]
ann.post(question, data={"reply": wrong})
sitting = room[QuizAttempts].begin(room.bob, room[Catalog].quizzes["probes-quiz"])
for each in sitting.quiz.spec().questions:
    ranks = [str(rank + 1) for rank in range(len(each.items))]
    room[QuizAttempts].answer(room.bob, sitting, each, each.commands[:1] or ranks or ["0"])
quiz_points = room[QuizAttempts].best(room.bob)["probes-quiz"].points
room.publish(("equals: large", "one_of: [large, big]"))
previewed = re.search(r'name="previewed" value="(\w+)', teacher.get(f"{room.url}/regrade/ticket").text)[1]
assert teacher.post(f"{room.url}/regrade/ticket", data={"previewed": previewed, "reason": "Big"}).status_code == 303
ann.post(
    f"{work}/attempts/{room.attempt(room.ann, colour='pink').id}/disputes",
    data={"check": "measure/size", "text": "Open"},
)
room[Drafts].publish(room[Drafts].create(room.teacher, "mine", "+quiz"))
LabRecords(db).replace(room.ann, "ticket", "local", ())

final = room[CohortExams].add(room.desk, {"ticket": 100}, {"title": "Final"})
teacher.post(f"{room.url}/exams/{final.id}", data={"learner": room.ann.id, "minutes": "15"})
with db.writing() as session:
    for user, outcome in ((room.ann, Outcome.ERRORED), (room.bob, Outcome.FAILED)):
        times = {"started_at": at(1), "ended_at": at(1) + timedelta(seconds=30), "seconds_lost": 61, "minutes": 120}
        exam = Exam(
            user_id=user.id, cohort_exam_id=final.id, lab_name="_exam-1", state="finished", cgroups=False, **times
        )
        for number, (weight, each) in enumerate(((6, Outcome.PASSED), (94, outcome)), 1):
            result = Result("ticket", (StepResult("paint", (CheckResult("colour", "Grey", each, 3),)),)).to_json()
            drawn = {"exercise_id": "ticket", "version": attempt.version, "seed": 0, "domain": "design"}
            exam.tasks.append(ExamTask(number=number, weight=weight, result=result, **drawn))
        session.add(exam)
    times = {"started_at": now(), "counted_to": now(), "lab_ready_at": now(), "minutes": 120, "notes": "Half way"}
    exam = Exam(user_id=room.admin.id, lab_name="_exam-2", state="running", cgroups=False, **times)
    exam.tasks.append(ExamTask(number=1, weight=100, **drawn))
    session.add(exam)

rival = room.site.accounts.create("rival@example.test", "", Role.INSTRUCTOR)
autumn = room[Cohorts].create("Autumn", "UTC", rival)
room[Members].enrol(Desk(autumn, rival), [Learner("b@example.test")])
link = re.search(r"/welcome/[\w-]+", room.client(rival).post(f"/cohorts/{autumn.id}/roster/{room.bob.id}/link").text)[0]
token = room[Tokens].issue(room.teacher, "LMS")
with open(settings.data_dir / "backup.tar.gz", "wb") as file:
    back_up(settings, file)
print(
    json.dumps(
        {
            "quiz_points": quiz_points,
            "key": settings.secret_key(),
            "scores": room.scores(),
            "rivals_link": link,
            "token": token,
        }
    )
)
