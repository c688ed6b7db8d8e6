import html
import re
import shutil
from datetime import timedelta

import pytest

from graders.quiz.marking import Asked
from graders.quiz.source import Quiz
from labapp.accounts.models import User
from labapp.catalog import markup
from labapp.db import now
from labapp.quizzes.attempts import QuizAttempts
from labapp.quizzes.reviews import Reviews
from labapp.submissions.store import Submissions
from tests.support import ROOT, built_in_catalog

CATALOG = built_in_catalog()


def right_reply(question, seed):
    shown = Asked.of(question, seed).choices
    if question.items:
        return [str(question.items.index(text) + 1) for text in shown]
    chosen = [str(shown.index(option.text)) for option in question.options if option.correct]
    return chosen or question.commands[:1] or [f"{question.answer:g}"]


@pytest.mark.parametrize("course", ["probes", "canary", "eviction"])
def test_a_long_course_has_twenty_questions_of_all_kinds(course):
    questions = CATALOG.quizzes[f"{course}-quiz"].spec().questions
    assert len(questions) >= 20
    assert {question.kind for question in questions} == {"one", "several", "output", "number", "order", "command"}


@pytest.mark.one_database
@pytest.mark.parametrize("name", CATALOG.quizzes)
def test_every_question_keeps_its_answer_back_until_it_is_answered_and_can_be_got_right(site, client, db, name):
    questions, course = CATALOG.quizzes[name].spec().questions, CATALOG.quizzes[name].spec().course
    address = client.post(f"/quizzes/{name}/attempts").location
    seed = QuizAttempts(db, site.submissions).get(site.accounts.first_admin(), name).attempt.seed
    for question in questions:
        secrets = [markup.block(question.explanation), *(markup.inline(o.why) for o in question.options if o.why)]
        before = client.get(address).text
        assert not [secret for secret in (*secrets, *question.commands, seed) if secret in before]
        assert len(set(re.findall(r"<label class=\"choice\">\s*(<[^>]*>)", re.sub(r'value="\d"', "", before)))) <= 1
        after = client.post(address, data={"reply": right_reply(question, seed)}, follow_redirects=True).text
        assert all(secret in after for secret in secrets)
        address = html.unescape(re.search(r'href="([^"]+)" autofocus', after)[1])
    assert f"{len(questions)} of {len(questions)} right" in client.get(address).text
    assert (f"{len(questions)} of {len(questions)} right" in client.get(f"/courses/{course}").text) == (
        name != "placement"
    )
    assert "nothing to review" in client.get("/review").text


def typed_question(client):
    question = next(q for q in CATALOG.quizzes["probes-quiz"].spec().questions if q.kind == "command")
    return question, f"{client.post('/quizzes/probes-quiz/attempts').location.rpartition('/')[0]}/{question.id}"


def test_the_first_answer_stands_and_what_was_typed_stays_text(client):
    question, address = typed_question(client)
    assert client.post(address, data={"reply": " "}).status_code == 422
    for reply in ("k logs '<script>x</script>'", question.commands[0]):
        page = client.post(address, data={"reply": reply}, follow_redirects=True).text
        assert ("Not quite" in page, "<script>x" in page, "&lt;script&gt;x" in page) == (True, False, True)
    assert typed_question(client)[1] == address
    assert "1 of 24 answered" in client.get("/quizzes/probes-quiz").text


def test_another_learners_attempt_and_unmissed_questions_are_not_found(client, db):
    with db.writing() as session:
        session.add(other := User())
    attempt = QuizAttempts(db, Submissions(db)).begin(other, CATALOG.quizzes["probes-quiz"])
    for address in (f"/quizzes/probes-quiz/attempts/{attempt.attempt.id}/{{}}", "/review/probes-quiz/{}/0"):
        assert client.get(address.format(attempt.unanswered)).status_code == 404
    assert client.get(f"/quizzes/probes-quiz/attempts/{10**30}/a").status_code == 404


def test_a_missed_question_returns_at_growing_gaps_and_soon_again_when_it_is_missed(site, client, db):
    question, address = typed_question(client)
    client.post(address, data={"reply": "kubectl version"})
    user, reviews, gaps = site.accounts.first_admin(), Reviews(db, CATALOG), []
    assert reviews.queue(user)[0].card.due_at < now() + timedelta(minutes=2)
    for reply in [question.commands[0]] * 4 + ["kubectl version"]:
        (item,) = reviews.queue(user)
        for _ in range(2):  # a double click
            reviews.answer(user, item, item.card.turns, [reply], item.card.due_at)
        gaps.append(reviews.queue(user)[0].card.due_at - item.card.due_at)
    assert gaps[0] < gaps[1] < gaps[2] < gaps[3]
    assert gaps[4] < timedelta(hours=1) < timedelta(days=2) < gaps[3]
    assert reviews.queue(user)[0].card.turns == 6


def test_an_attempt_keeps_its_version_when_the_quiz_is_rewritten(site, client, db, tmp_path):
    question, address = typed_question(client)
    client.post(address, data={"reply": "kubectl version"})
    path = shutil.copytree(ROOT / "quizzes", tmp_path / "quizzes") / "probes-quiz.en.yaml"
    path.write_text(path.read_text().replace(f"id: {question.id}\n", "id: renamed\n"))
    user, rewritten = site.accounts.first_admin(), built_in_catalog()
    rewritten.quizzes = {"probes-quiz": Quiz.read(path.parent, "probes-quiz")}
    assert (
        QuizAttempts(db, site.submissions)
        .begin(user, rewritten.quizzes["probes-quiz"])
        .quiz.spec()
        .question(question.id)
        == question
    )
    assert Reviews(db, rewritten).queue(user) == []
