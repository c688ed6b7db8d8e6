"""Evidence is shown under plain headings, with nothing of how it is stored."""

import inspect
import re

import pytest
from flask import Flask

from graders.checks import KINDS, TOPICS
from graders.evidence import Evidence
from graders.messages import LabFault, say
from labapp.practice.facts import readable
from labapp.web import i18n

ARGUMENTS = {"command": ["sh", "-c", "cat /a"], "headers": {"x-user": "ann"}, "from_labels": {"app": "web"}}


@pytest.fixture(autouse=True)
def in_english():
    app = Flask(__name__)
    app.config["LOCALE"] = i18n.LOCALE
    with app.test_request_context():
        i18n.choose_language()
        yield


def shown(topic):
    def collect(topic, arguments):
        raise LabFault(say("The lab was stopped."))

    names = list(inspect.signature(TOPICS[topic].collect).parameters)[1:]
    evidence = Evidence(collect=collect)
    evidence.seen_by("step/check", afresh=True).ask_aside(topic, **{name: ARGUMENTS.get(name, "x") for name in names})
    [(heading, answer)] = readable(evidence)
    return str(heading), answer


def test_every_topic_has_a_heading_of_its_own_and_a_fault_is_shown_as_its_message():
    headings, answers = zip(*map(shown, TOPICS), strict=True)
    assert len(set(headings)) == len(TOPICS)
    assert [text for text in headings if re.search(r"[\[{]|step/check|something else", text)] == []
    assert set(answers) == {"The lab was stopped."}


def test_no_two_kinds_of_check_have_a_topic_of_the_same_name():
    assert [topic.name for kind in KINDS.values() for topic in kind.topics if TOPICS[topic.name] is not topic] == []


def test_commands_and_labels_are_written_as_they_are_typed():
    assert shown("command")[0] == "the result of sh -c 'cat /a' in x (x)"
    assert shown("connection")[0].endswith("(app=web)")
