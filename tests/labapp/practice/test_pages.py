"""The practice pages, as far as they go without a lab."""

import re
from html.parser import HTMLParser

from babel.messages import Catalog as Messages
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po
from sqlalchemy import select

from graders.evidence import Evidence
from graders.judging import all_errored, judge
from graders.messages import say
from labapp.catalog.catalog import AUTHORED
from labapp.db import now
from labapp.practice.models import Reveal
from labapp.submissions import store
from tests.labapp.classroom import TICKET
from tests.support import ROOT, built_in_catalog

HELP = "/exercises/pdb-drain/steps/budget/help/"
HINTS = ("There is a generator", "A budget finds its pods by label")


def record(site, name, answers=None):
    """An attempt in which every file holds `answers`, or else one that errored."""
    user = site.accounts.first_admin()
    exercise = built_in_catalog().source(name).draw(user.seed_for(name))
    facts = {
        "file": {"text": answers and answers.format(**exercise.values)},
        "objects": {"items": [], "namespaced": True},
    }
    evidence = Evidence(collect=lambda topic, _: facts.get(topic))
    result = judge(exercise, evidence) if answers else all_errored(exercise, say("The lab was stopped."))
    with site.submissions._db.writing() as session:
        store.record(session, user.id, "practice", exercise, result, evidence, now())


def test_hints_come_one_at_a_time_then_the_solution_and_each_is_recorded(client, db):
    def shown():
        page = client.get("/exercises/pdb-drain").text
        return [text in page for text in (*HINTS, "--min-available", "with status 429")]

    assert shown() == [False] * 4
    for position in (3, 1, 1):  # out of turn, then a double click
        client.post(f"{HELP}{position}")
    assert shown() == [True, False, False, False]
    for position in (2, 3, 4):
        client.post(f"{HELP}{position}")
    assert shown() == [True, True, True, False]
    with db.reading() as session:
        assert session.execute(select(Reveal.kind, Reveal.number).order_by(Reveal.id)).all() == [
            ("hint", 1),
            ("hint", 2),
            ("solution", 1),
        ]


def test_the_best_attempt_counts_and_an_errored_one_does_not(site, client):
    record(site, "logs-previous")
    assert site.submissions.best(site.accounts.first_admin()) == {}
    assert "The lab failed, not you" in client.get("/exercises/logs-previous").text
    record(site, "logs-previous", "{fatal_order}")
    record(site, "logs-previous", "<img src=x>")
    assert "1 of 6 points" in client.get("/").text
    page = client.get("/exercises/logs-previous").text
    assert ("attempt 2" in page, "&lt;img src=x&gt;" in page, "<img src=x>" in page) == (True, True, False)


def test_with_no_lab_a_check_is_refused_and_uses_no_attempt(site, client):
    reply = client.post("/exercises/pdb-drain/attempts", headers={"HX-Request": "true"})
    assert (reply.status_code, reply.json["message"]) == (
        503,
        "The lab is not running. Start it first.",
    )
    assert site.submissions.latest(site.accounts.first_admin(), "pdb-drain") is None


class Words(HTMLParser):
    """The text of a page that is neither an author's nor marked as not for translation."""

    def __init__(self, html):
        super().__init__()
        self.found, self._skipping = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if (
            self._skipping[-1:] == [tag]
            or tag in ("title", "code")
            or attrs.get("translate") == "no"
            or "prose" in attrs.get("class", "")
        ):
            self._skipping.append(tag)
        for name in ("aria-label", "placeholder", "hx-confirm"):
            self.handle_data(attrs.get(name, ""))

    def handle_endtag(self, tag):
        if self._skipping[-1:] == [tag]:
            self._skipping.pop()

    def handle_data(self, data):
        if not self._skipping:
            self.found.append(data)


def test_all_interface_text_and_check_messages_go_through_gettext(site, client, room, tmp_path):
    pseudo = Messages(locale="eo")
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    for package in ("labapp", "graders"):
        for _, _, message, *_ in extract_from_dir(ROOT / package, methods, keywords={**DEFAULT_KEYWORDS, "say": None}):
            pseudo.add(
                message, tuple(f"⟦{form}⟧" for form in message) if isinstance(message, tuple) else f"⟦{message}⟧"
            )
    with (tmp_path / "eo.po").open("wb") as file:
        write_po(file, pseudo)
    site.flask.config["LOCALE"] = tmp_path
    record(site, "logs-previous", "wrong")
    room.assign("ticket")
    attempt = room.attempt(room.ann, colour="red")
    work = f"/learners/{room.ann.id}"
    paths = ["", "/live", "/assignments", "/roster", "/insights", "/disputes", "/regrade/ticket", "/exams", work]
    paths += [f"{work}/assignments/1", f"{work}/attempts/{attempt.id}"]
    managing = ["/account", "/account/tokens", "/people", "/cohorts", "/join", *(room.url + path for path in paths)]
    authored = " ".join(path.read_text() for path in ROOT.glob("[eq]*/**/*") if path.suffix in (".md", ".yaml"))
    authored += " ".join([*TICKET.values(), (AUTHORED / "lesson.en.md").read_text(), "Spring g1 Asia/Tokyo"])
    authored = " ".join(authored.replace("`", "").split())
    data = r"(?i)@example|^\d|^\w+ \d+, \d{4}|learner [ab]|teacher|(DOS|Windows|Shift|Mac|UTF).|sekund|minut[oj]"
    for path in (
        "/",
        "/courses/probes",
        "/exercises/logs-previous",
        "/quizzes/probes-quiz",
        "/review",
        "/exams",
        "/playground",
        "/absent",
        *managing,
    ):
        text = "\0".join(Words(client.get(path, headers={"Accept-Language": "eo"}).text).found)
        assert "⟦" in text
        while "⟦" in text:
            text = re.sub("⟦[^⟦⟧]*⟧", "\0", text)
        bare = {" ".join(piece.split()) for piece in re.split("[\0·]", text) if re.search("[A-Za-z]", piece)}
        assert {piece for piece in bare if piece not in authored and not re.search(data, piece)} == set()
