"""Two instructors and three learners act in any order, repeat requests and use old pages, on two servers that fail."""

import contextlib
import csv
import dataclasses
import io
import re
import shutil
import tempfile
import threading
import time
from pathlib import Path

import pytest
import time_machine
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from graders.content.exercise import Source
from labapp.accounts.models import Role
from labapp.cohorts.assignments import Assignments, Rules
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from labapp.db import Database
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.exams.exams import Exams
from labapp.jobs.worker import LEASE
from labapp.site import Site
from tests.fake_backend import FakeBackend
from tests.labapp.classroom import TICKET, Forms, client_of, form_on, text_of
from tests.support import built_in_catalog, eventually

# The first learner is on both rosters, and the others on one each.
ROSTERS = {"North": ["both", "north"], "South": ["both", "south"]}
cohorts, learners = st.sampled_from(list(ROSTERS)), st.sampled_from(["both", "north", "south"])
targets, answers = st.sampled_from(["ticket", "_playground"]), st.sets(st.sampled_from(["colour", "size"]))
RIGHT, WORTH = {"colour": b"grey", "size": b"large"}, {"colour": 75, "size": 25}


@dataclasses.dataclass
class Browser:
    """Someone at the site, and what the test knows that they have a right to."""

    client: object
    email: str = ""
    cohorts: set = dataclasses.field(default_factory=set)
    best: float | None = None
    """Of the results that the site has acknowledged."""
    checks: int = 0
    lab: str | None = None
    """One that has a cluster, and that no one has agreed to lose."""
    old_panes: list = dataclasses.field(default_factory=list)
    last_form: object = None
    exam: tuple | None = None
    """Its address, its cohort, and the marks of the files that are saved."""


class School(RuleBasedStateMachine):
    def __init__(self, settings, catalog, migrated):
        super().__init__()
        self.cleanup = contextlib.ExitStack()
        self.clock = self.cleanup.enter_context(time_machine.travel(time.time()))
        self.settings = dataclasses.replace(
            settings, replicas=2, data_dir=Path(self.cleanup.enter_context(tempfile.TemporaryDirectory()))
        )
        self.db = self.cleanup.enter_context(contextlib.closing(Database(self.settings)))
        shutil.copy(migrated, self.db.name)
        (self.settings.data_dir / "templates").symlink_to(settings.data_path("templates"))  # compiled once
        self.backend, self.catalog, self.browsers = FakeBackend(self.settings), catalog, {}
        self.sites = [self.start_site(), self.start_site()]
        self.site, self.longest_absence_in_exam = self.sites[0], 4000
        self.audits, self.links, self.overrides, self.exam_marks, self.lent = {}, {}, {}, {}, set()
        for name, roster in ROSTERS.items():
            teacher = self.site.accounts.create(f"{name}@staff.test", "", Role.INSTRUCTOR)
            audit = self.audits[name] = AuditContext(self.service(Cohorts).create(name, "UTC", teacher), teacher)
            self.service(Members).enrol(audit, [Learner(f"{who}@example.test", f"{name} name") for who in roster])
            self.service(Assignments).add(audit, "ticket", Rules(weight=3))
            self.service(Assignments).add(audit, "canary", Rules())
            self.service(CohortExams).add(audit, {"ticket": 100}, Window(f"{name} exam"))
            self.browsers[name] = Browser(client_of(self.site, teacher), cohorts={name})
            for who in roster:
                reply = self.browsers[name].client.post(f"{self.url(name)}/roster/{self.place(name, who).user_id}/link")
                self.links[name, who] = re.search(r"/welcome/[\w-]+", reply.text)[0]
        for name in ROSTERS:
            self.use_link(name, name.lower())

    def teardown(self):
        for browser in self.accounts():
            self.site.labs.discard_and_wait(self.site.accounts.with_email(browser.email))
        for site in self.sites:
            site.worker.stop()
        self.cleanup.close()

    def start_site(self):
        return Site(self.settings, self.db, self.backend, self.catalog).start()

    def service(self, kind):
        return self.site.flask.extensions["services"][kind]

    def url(self, cohort):
        return f"/cohorts/{self.audits[cohort].cohort.id}"

    def place(self, cohort, who):
        return next(each for each in self.service(Members).of(self.audits[cohort].cohort) if each.email.startswith(who))

    def accounts(self):
        return [browser for browser in self.browsers.values() if browser.email]

    def view(self, browser):
        """Once its lab has come to rest."""
        user = self.site.accounts.with_email(browser.email)
        eventually(lambda: not (view := self.site.labs.view(user)) or not view.state.pending)
        return self.site.labs.view(user)

    def send(self, browser, page, button, **typed):
        form = form_on(page, button)
        browser.last_form = lambda: form(browser.client, **typed)
        return browser.last_form()

    def open_link(self, name, cohort, who):
        """As whoever has the link: they give their password if the address is theirs, and else take another."""
        browser = self.browsers.get(name) or Browser(client_of(self.site))
        if (page := browser.client.get(self.links[cohort, who])).status_code != 200:
            return
        password, invited = f"password of {name}", f"{who}@example.test"
        if browser.email == invited:
            self.send(browser, page, "Join", **{"current-password": password})
        elif not browser.email:
            browser.email = f"{name}@elsewhere.test" if "Not your account" in page.text else invited
            self.send(browser, page, "Save and sign in", password=password, email=browser.email, name="")
        else:
            return
        browser.cohorts.add(cohort)
        self.browsers[name] = browser
        self.lent.add((cohort, who, name))

    @rule(cohort=cohorts, who=st.just("both"))
    def use_link(self, cohort, who):
        self.open_link(who, cohort, who)

    @rule(cohort=cohorts)
    def instructor_uses_the_link_themselves(self, cohort):
        self.open_link(f"{cohort.lower()}-posing", cohort, "both")

    @rule(cohort=cohorts, shared=st.booleans(), percent=st.sampled_from(["12.25", "87.35", "100"]))
    def override(self, cohort, shared, percent):
        who, teacher = "both" if shared else cohort.lower(), self.browsers[cohort]
        assignment = self.service(Assignments).of(self.audits[cohort].cohort)[0]
        page = teacher.client.get(
            f"{self.url(cohort)}/learners/{self.place(cohort, who).user_id}/assignments/{assignment.id}"
        )
        assert (
            "Saved." in self.send(teacher, page, "Override the score", percent=percent, reason=f"{cohort} reason").text
        )
        self.overrides[cohort, who] = float(percent)

    @rule(data=st.data())
    def send_the_last_form_again(self, data):
        browser = self.browsers[data.draw(st.sampled_from(sorted(self.browsers)))]
        assert not browser.last_form or browser.last_form().status_code == 200

    def learner(self, who, in_exam=False):
        browser = self.browsers.get(who)
        return browser if browser and bool(browser.exam) == in_exam else None

    @rule(who=learners, lab_for=targets, action=st.sampled_from(["start", "reset", "stop"]), age=st.integers(0, 2))
    def press(self, who, lab_for, action, age):
        """On a page that is new or old. The page asks its question if it has one, and the learner agrees."""
        if browser := self.learner(who):
            browser.old_panes.insert(0, browser.client.get(f"/exercises/{lab_for}/lab").text)
            named = re.search(r"confirmed&#34;: &#34;(\w+)", browser.old_panes[min(age, len(browser.old_panes) - 1)])
            data = {"confirmed": named[1] if named else ""}
            assert (
                browser.client.post(
                    f"/exercises/{lab_for}/lab/{action}", data=data, headers={"HX-Request": "1"}
                ).status_code
                == 200
            )
            self.note_lab(browser, agreed=data["confirmed"])

    def note_lab(self, browser, agreed):
        view = self.view(browser)
        if browser.lab in (None, agreed):
            browser.lab = view.id if view and self.backend.attach(view.id).has_cluster else None

    @rule(who=learners, right=answers, dies=st.booleans(), cut_off=st.booleans())
    def work_and_check(self, who, right, dies, cut_off):
        if not (browser := self.learner(who)):
            return
        browser.client.post("/exercises/ticket/lab/start")
        self.note_lab(browser, agreed=None)
        if (view := self.view(browser)).exercise_id != "ticket":
            return
        self.save(view, right)
        if dies:
            self.backend.die_at("read")
            browser.lab = None
        with self.servers_failing_at("read" if cut_off and not dies else None):
            browser.client.post("/exercises/ticket/attempts")
        eventually(lambda: "Checking…" not in browser.client.get("/exercises/ticket/attempts/latest").text)
        if not dies:
            browser.best, browser.checks = (
                max(browser.best or 0, sum(WORTH[name] for name in right)),
                browser.checks + 1,
            )
            assert f"attempt {browser.checks} " in text_of(browser.client.get("/exercises/ticket/attempts/latest"))

    def save(self, view, right):
        for name in RIGHT:
            self.backend.attach(view.id).files.write(f"{name}.txt", RIGHT[name] if name in right else b"wrong")

    @rule(who=learners, cohort=cohorts, agrees=st.booleans(), right=answers)
    def begin_an_exam(self, who, cohort, agrees, right):
        if not (browser := self.learner(who)) or cohort not in browser.cohorts or (cohort, who) in self.exam_marks:
            return
        number = self.service(CohortExams).of(self.audits[cohort].cohort)[0].id
        reply, agreed = browser.client.post("/exams", data={"cohort_exam": number}), None
        if reply.status_code == 409:
            if not agrees:
                return
            agreed = Forms(reply).found[-1].buttons["Yes, go ahead"]["confirmed"]
            reply = form_on(reply, "Yes, go ahead")(browser.client, follow=False)
        self.note_lab(browser, agreed)
        assert browser.client.get(f"{reply.location}/clock").json["state"] == "running"
        self.save(self.view(browser), right)
        browser.exam = reply.location, cohort, sum(WORTH[name] for name in right)

    @precondition(lambda self: any(browser.exam for browser in self.browsers.values()))
    @rule(data=st.data(), fault=st.sampled_from([None, "lost", "lost, and no other starts"]), cut_off=st.booleans())
    def hand_in(self, data, fault, cut_off):
        who = data.draw(st.sampled_from(sorted(who for who, browser in self.browsers.items() if browser.exam)))
        (url, cohort, marks), browser = self.browsers[who].exam, self.browsers[who]
        if fault:
            self.backend.attach(self.view(browser).id).die()
        if fault == "lost, and no other starts":
            self.backend.fail_at("boot")
        with self.servers_failing_at("read" if cut_off and not fault else None):
            browser.client.post(f"{url}/submit")
        eventually(lambda: self.service(Exams).get(int(url.rpartition("/")[2])).state == "finished")
        self.exam_marks[cohort, who] = None if fault == "lost, and no other starts" else marks
        browser.exam = browser.lab = None

    @rule(which=st.integers(0, 1), away=st.sampled_from([0, 30, 4000]))
    def restart_a_server(self, which, away):
        """It is killed, so its leases have to lapse. A second long absence would let an exam's time run out."""
        if away > 30 and any(browser.exam for browser in self.browsers.values()):
            away, self.longest_absence_in_exam = min(away, self.longest_absence_in_exam), 30
        self.sites[which].worker.stop(release=False)
        self.clock.shift(max(away, LEASE.seconds))
        self.sites[which] = self.start_site()
        self.use_a_server(1 - which)

    @rule(which=st.integers(0, 1))
    def use_a_server(self, which):
        self.site = self.sites[which]
        for browser in self.browsers.values():
            browser.client.application = self.site.flask

    @contextlib.contextmanager
    def servers_failing_at(self, moment):
        """Whichever has the job is killed when a lab gets there. Its thread goes on later, as after a network fault."""
        reached, go_on = threading.Event(), threading.Event()
        if moment:
            self.backend.at(moment, lambda lab: reached.set() or go_on.wait())
        yield
        if moment:
            assert reached.wait(90)
            for which in range(2):
                self.restart_a_server(which, 0)
            go_on.set()

    @rule(who=learners, wake=st.sampled_from([None, "succeeds", "fails", "is cut off"]))
    def sleep(self, who, wake):
        if not ((browser := self.learner(who)) and browser.lab):
            return
        self.backend.attach(browser.lab).suspend()
        view = self.view(browser)
        assert view.state == "asleep"
        if wake == "fails":
            self.backend.fail_at("boot")
        if wake:
            with self.servers_failing_at("boot" if wake == "is cut off" else None):
                browser.client.post(f"/exercises/{view.exercise_id}/lab/start")
            assert self.view(browser).state == ("asleep" if wake == "fails" else "ready")

    @invariant()
    def no_cluster_has_gone_unconfirmed(self):
        assert all(self.backend.attach(browser.lab).has_cluster for browser in self.browsers.values() if browser.lab)

    @invariant()
    def nobody_reads_what_is_not_theirs(self):
        for browser in self.browsers.values():
            for cohort in set(ROSTERS) - browser.cohorts:
                theirs = f"{self.url(cohort)}/learners/{self.place(cohort, 'both').user_id}"
                assert cohort not in browser.client.get("/cohorts").text
                assert browser.client.get(theirs).status_code == 403

    @invariant()
    def scores_are_those_acknowledged_and_page_and_export_agree(self):
        """A fault that had raised one, or a restart that had lost one, would show here."""
        for cohort, roster in ROSTERS.items():
            teacher, exam = self.browsers[cohort].client, self.service(CohortExams).of(self.audits[cohort].cohort)[0]
            book, page = table(teacher.get(f"{self.url(cohort)}/gradebook.csv")), text_of(teacher.get(self.url(cohort)))
            results = table(teacher.get(f"{self.url(cohort)}/exams/{exam.id}/results.csv"))
            for who, row, result in zip(roster, book, results, strict=True):
                holder = next((name for *place, name in self.lent if place == [cohort, who]), None)
                score = self.overrides.get((cohort, who), holder and self.browsers[holder].best)
                assert row["A ticket"] == ("" if score is None else f"{score:g}")
                assert f"{who}@example.test {row['total']} {row['A ticket'] or '–'}" in page
                marks = self.exam_marks.get((cohort, holder), "not taken")
                wanted = {"not taken": ("", ""), None: ("", "yes")}.get(marks, (str(marks), "no"))
                assert (result["score"], result["provisional"]) == wanted
                assert row[f"{cohort} exam"] == result["score"]


def table(response):
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))


@pytest.mark.parametrize("runs", [3, pytest.param(100, marks=pytest.mark.slow)])
def test_nothing_is_lost_gained_or_shown_whatever_the_order(settings, migrated_sqlite, runs):
    (catalog := built_in_catalog()).publish(Source("ticket", "ticket", TICKET))
    limits = hypothesis_settings(max_examples=runs, stateful_step_count=25, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(lambda: School(settings, catalog, migrated_sqlite), settings=limits)
