"""A cohort with two learners, and an exercise whose attempts need no lab."""

import re
from datetime import UTC, datetime

from graders.content.exercise import Source
from graders.evidence import Evidence
from graders.judging import judge
from graders.messages import LabFault
from labapp.accounts.models import Role
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.audit import Desk
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.reader import Learner
from labapp.db import now

TICKET = {
    "exercise.yaml": """
format: 1
difficulty: intro
minutes: 1
competencies: [logs]
namespace: test
values: {code: {token: 6}}
steps:
  - id: paint
    checks:
      - {id: colour, goal: The colour is right, answer: colour.txt, equals: grey, points: 3}
  - id: measure
    checks:
      - {id: size, goal: The size is right, answer: size.txt, equals: large}
""",
    "task.en.md": "# A ticket\n\nDo it.\n\n## Paint {#paint}\n\n### Hint {.hint}\n\nDull.\n\n## Measure {#measure}\n",
    "solutions/1.sh": "# step: paint\ntrue\n# step: measure\ntrue\n",
}


def at(day, hour=12):
    """A moment in January 2026."""
    return datetime(2026, 1, day, hour, tzinfo=UTC)


def client_of(site, user=None):
    """Signed in as the user, if there is one, and sending the CSRF token."""
    client = site.flask.test_client()
    if user:
        client.get(site.links.to_sign_in(user))
    return with_token(client)


def with_token(client):
    client.environ_base["HTTP_X_CSRFTOKEN"] = re.search(r'csrf-token" content="([^"]+)', client.get("/join").text)[1]
    return client


def text_of(response):
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).replace("&#39;", "'").replace("&#34;", '"').split())


class Classroom:
    def __init__(self, site, db):
        self.site, self.db = site, db
        self.admin = site.accounts.first_admin()
        self.teacher = site.accounts.create("teacher@example.test", "Teacher", Role.INSTRUCTOR)
        self.cohort = self[Cohorts].create("Spring", "Asia/Tokyo", self.teacher)
        self.desk, self.url = Desk(self.cohort, self.teacher), f"/cohorts/{self.cohort.id}"
        learners = [Learner("a@example.test", "Learner A", "007", "g1"), Learner("b@example.test", "Learner B", "9")]
        self[Members].enrol(self.desk, learners)
        self.ann, self.bob = (site.accounts.with_email(learner.email) for learner in learners)
        self.publish()

    def __getitem__(self, kind):
        return self.site.flask.extensions["services"][kind]

    def client(self, user=None):
        return client_of(self.site, user)

    def publish(self, *changes, name="ticket", origin=None):
        text = TICKET["exercise.yaml"]
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        self[Catalog].publish(Source(name, name, {**TICKET, "exercise.yaml": text}), origin)

    def assign(self, content="ticket", **form):
        return self[Assignments].add(self.desk, content, form)

    def attempt(self, user, when=None, fault=False, **answers):
        def collect(topic, arguments):
            if fault:
                raise LabFault("The lab broke.")
            return {"text": answers.get(arguments["name"].removesuffix(".txt"), "nothing")}

        exercise, evidence = self[Catalog].source("ticket").draw(user.seed_for("ticket")), Evidence(collect=collect)
        return self.site.attempts.record(user, exercise, judge(exercise, evidence), evidence, when or now())

    def scores(self, cohort=None):
        """Each learner's scores, and then their total."""
        book = self.client(self.admin).get(f"/cohorts/{(cohort or self.cohort).id}/gradebook.json").json
        return [[*(score["score"] for score in row["scores"]), row["total"]] for row in book["learners"]]
