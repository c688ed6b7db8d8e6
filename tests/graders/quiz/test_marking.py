import pytest
from pydantic import ValidationError

from graders.quiz.marking import Asked, Mark, Unanswered, mark
from graders.quiz.schema import Question

OPTIONS = [{"text": "a", "correct": True}, {"text": "b", "why": "No."}, {"text": "c", "why": "No."}]


def question(kind, **answer):
    return Question(id="q", kind=kind, prompt="?", explanation="So.", **answer)


@pytest.mark.parametrize("typed", ["1.5", "1,5", " 1.50 s", "１．５", "+1.5"])
def test_a_number_as_people_type_it(typed):
    assert mark(question("number", answer=1.5, unit="s"), "", [typed]).correct


@pytest.mark.parametrize("typed", ["", "nan", "1,500", "about 2", "1" * 501])
def test_what_is_no_number_is_not_marked(typed):
    with pytest.raises(Unanswered):
        mark(question("number", answer=1500), "", [typed])


def test_options_are_shuffled_by_the_seed_and_marked_by_what_was_shown():
    several = question("several", options=[*OPTIONS, {"text": "d", "correct": True}])
    orders = set()
    for seed in map(str, range(30)):
        orders.add(shown := "".join(Asked.of(several, seed).choices))
        replies = ([str(shown.index(text)) for text in chosen] for chosen in ("da", "a", "abd"))
        assert [mark(several, seed, reply).correct for reply in replies] == [True, False, False]
    assert len(orders) > 10


def test_an_ordering_is_never_shown_solved_and_needs_each_rank_once():
    order = question("order", items=["a", "b", "c"])
    for seed in map(str, range(30)):
        ranks = [str("abc".index(text) + 1) for text in Asked.of(order, seed).choices]
        assert (mark(order, seed, ranks), mark(order, seed, ["1", "2", "3"]).correct) == (Mark(True, [0, 1, 2]), False)
    with pytest.raises(Unanswered):
        mark(order, "", ["1", "1", "2"])


@pytest.mark.parametrize("reply", [[], ["7"], ["0", "1"]])
def test_one_choice_takes_exactly_one(reply):
    with pytest.raises(Unanswered):
        mark(question("one", options=OPTIONS), "", reply)


@pytest.mark.parametrize(
    ("kind", "answer", "words"),
    [
        ("one", {"options": [*OPTIONS, {"text": "d"}]}, 'needs a "why"'),
        ("one", {"options": OPTIONS[1:]}, "mark one option correct"),
        ("number", {"options": OPTIONS}, 'in "answer" alone'),
        ("command", {"commands": ["kubectl run a --serviceaccount=b"]}, "no flag `--serviceaccount`"),
    ],
)
def test_an_authors_mistake_is_refused(kind, answer, words):
    with pytest.raises(ValidationError, match=words):
        question(kind, **answer)
