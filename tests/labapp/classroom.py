"""A cohort with two learners, and an exercise whose attempts need no lab."""

import re
from datetime import UTC, datetime
from html.parser import HTMLParser
from types import SimpleNamespace

from graders.content.exercise import Source
from graders.evidence import Evidence
from graders.judging import judge
from graders.messages import LabFault
from labapp.accounts.models import Role
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments, Rules
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.db import now
from labapp.exams.models import ExamTask
from labapp.practice.rounds import Rounds
from labapp.submissions.models import Kind, Submission
from labapp.submissions.store import record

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
        self.audit, self.url = AuditContext(self.cohort, self.teacher), f"/cohorts/{self.cohort.id}"
        learners = [Learner("a@example.test", "Learner A", "007", "g1"), Learner("b@example.test", "Learner B", "9")]
        self[Members].enrol(self.audit, learners)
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

    def assign(self, content="ticket", **rules):
        return self[Assignments].add(self.audit, content, Rules(**rules))

    def attempt(self, user, when=None, fault=False, **answers):
        def collect(topic, arguments):
            if fault:
                raise LabFault("The lab broke.")
            return {"text": answers.get(arguments["name"].removesuffix(".txt"), "nothing")}

        seed = user.seed_for("ticket", self[Rounds].current(user, "ticket"))
        exercise, evidence = self[Catalog].source("ticket").draw(seed), Evidence(collect=collect)
        with self.db.writing() as session:
            return record(session, user.id, Kind.PRACTICE, exercise, judge(exercise, evidence), evidence, when or now())

    def scores(self, cohort=None):
        """Each learner's scores, and then their total."""
        book = self.client(self.admin).get(f"/cohorts/{(cohort or self.cohort).id}/gradebook.json").json
        return [[*(score["score"] for score in row["scores"]), row["total"]] for row in book["learners"]]


class Forms(HTMLParser):
    """The forms of a page, each as its address, its buttons' text, and what a browser would send for it."""

    def __init__(self, response):
        super().__init__()
        self.found, self._page, self._inside = [], response.request.full_path.removesuffix("?"), None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.found.append(
                SimpleNamespace(url=attrs.get("action", self._page), page=self._page, data={}, buttons={}, urls={})
            )
        elif attrs.get("type") == "checkbox" and "checked" not in attrs:
            pass
        elif tag in ("input", "textarea", "select") and "name" in attrs and self.found:
            self.found[-1].data[attrs["name"]] = attrs.get("value") or ""
        elif tag == "option" and "selected" in attrs and self._inside:
            self.found[-1].data[self._inside[1]["name"]] = attrs["value"]
        if tag in ("button", "select", "textarea"):
            self._inside = tag, attrs

    def handle_endtag(self, tag):
        if self._inside and tag == self._inside[0]:
            self._inside = None

    def handle_data(self, data):
        tag, attrs = self._inside or (None, None)
        if tag == "button" and self.found:
            self.found[-1].buttons[data.strip()] = {attrs["name"]: attrs.get("value", "")} if "name" in attrs else {}
            self.found[-1].urls[data.strip()] = attrs.get("formaction")
        elif tag == "textarea" and "name" in attrs:
            self.found[-1].data[attrs["name"]] = data.removeprefix("\r\n")


def form_on(page, button, **having):
    """A function that sends the page's form that has this button, with what is typed into it, as a browser would."""
    form = next(form for form in Forms(page).found if button in form.buttons and having.items() <= form.data.items())

    def send(client, follow=True, **typed):
        data, headers = form.data | form.buttons[button] | typed, {"Referer": f"http://localhost{form.page}"}
        return client.post(form.urls[button] or form.url, data=data, headers=headers, follow_redirects=follow)

    return send


def agree(client, question):
    """Go ahead with what the server has asked about."""
    assert question.status_code == 409
    return form_on(question, "Yes, go ahead")(client)


def exam_task(weight, result):
    (submission := Submission()).set_result(result)
    return ExamTask(weight=weight, submission=submission)
