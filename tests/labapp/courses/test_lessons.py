"""Lessons' commands, and their captured output."""

import html

import pytest

from labapp.catalog.catalog import Catalog
from labapp.catalog.review import Review
from labapp.catalog.transcripts import difference
from tests.labapp.classroom import text_of
from tests.labapp.exams.conftest import Final
from tests.support import eventually, labapp_in_process

LESSON = """# Maps

A summary.

```yaml file=maps/a.yaml
{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {colour: <red>}}
```

```bash run
kubectl apply -f maps/a.yaml
```

```bash wait
kubectl wait --for=create configmap/a
```

```bash run fails
kubectl get configmap a b
kubectl get configmap a -o jsonpath={.data.colour}
```
"""
QUIZ = """format: 1
course: maps
title: Maps
competencies: [configmaps]
questions:
  - id: count
    kind: number
    prompt: How many keys?
    output: |
      $ kubectl get configmap two
      composed

      by hand
    answer: 2 # stays
    explanation: See DATA.
"""


@pytest.fixture
def pack(tmp_path):
    files = {
        "exercises/maps/course.yaml": "format: 1\n",
        "exercises/maps/lesson.en.md": LESSON,
        "quizzes/maps-quiz.en.yaml": QUIZ,
        "quizzes/maps-quiz.ru.yaml": QUIZ.replace("How many keys?", "Сколько ключей?"),
        "quizzes/maps-quiz.capture.sh": "# question: count\nkubectl create configmap two --from-literal={a,b}=1\n",
    }
    for name, text in files.items():
        (path := tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "pack"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.real
def test_output_is_captured_in_a_lab_and_the_live_check_fails_once_it_no_longer_holds(pack, tmp_path):
    def content(*arguments):
        return labapp_in_process("content", *arguments, pack, data_dir=tmp_path / "data")

    assert "Run: labapp content capture maps" in content("check").stdout
    assert content("capture").returncode == 0
    assert content("check").stdout == "Exercises checked: 0. Quiz files: 2. Problems: 0.\n"
    catalog = Catalog([pack])
    created, listed = (each.output for each in catalog.courses["maps"].captured)
    assert (created, listed.endswith('"b" not found\n<red>\n')) == ("configmap/a created\n", True)
    asked = catalog.quizzes["maps-quiz"].spec("ru").questions[0]
    assert (asked.prompt, asked.output.split()[5:10]) == ("Сколько ключей?", ["NAME", "DATA", "AGE", "two", "2"])
    assert "answer: 2 # stays" in (pack / "quizzes/maps-quiz.en.yaml").read_text()

    edit(pack / "exercises/maps/lesson.en.md", "<red>", "blue")
    edit(pack / "quizzes/maps-quiz.capture.sh", "configmap two", "configmop two")
    ran = content("check", "--live")
    assert (
        "lesson.en.md:17: the output is out of date: it no longer prints '<red>', and it now prints 'blue'"
        in ran.stdout
    )
    assert ("maps-quiz.capture.sh:1: this fails: " in ran.stdout, ran.returncode) == (True, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("bash run fails", "bash run fials", 'Did you mean "fails"?'),
        ("file=maps/a.yaml", "file=../a.yaml", "not a plain relative file name"),
        ("kubectl apply", "kubectl\tapply", "tab or control character"),
    ],
)
def test_a_wrongly_marked_block_is_explained(pack, old, new, words):
    edit(pack / "exercises/maps/lesson.en.md", old, new)
    assert words in "".join(map(str, Review.of([pack]).flaws))


PODS = "NAME                   READY   STATUS    RESTARTS   AGE   IP\n"


@pytest.mark.parametrize(
    ("captured", "now", "varies", "holds"),
    [
        (
            f"{PODS}web-64c966cf88-8j4dw   1/1  Running  0  3s  10.244.1.3",
            f"{PODS}web-7d9f8b6c5-zbq9r  1/1 Running 0  2m  10.244.1.12",
            False,
            True,
        ),
        ("a\nb", "b\na", False, True),
        ("80:30123/TCP at 2026-01-02T03:04:05Z", "80:32001/TCP at 2027-11-12T13:14:15Z", False, True),
        ("cpu 12m\ntick 1", "cpu 140m\ntick 1\ntick 2", True, True),
        (f"{PODS}web 1/1 Running 0 3s", f"{PODS}web 0/1 Running 0 3s", False, False),
        (f"{PODS}web 1/1 Running 0 3s", f"{PODS}web 1/1 Pending 0 3s", True, False),
        ("cpu: 100m", "cpu: 200m", False, False),
        ("image: nginx:1.27", "image: nginx:1.28", False, False),
        ("web-8j4dw\nweb-zbq9r", "web-8j4dw", False, False),
        ("", "Warning: deprecated", True, False),
    ],
)
def test_only_what_differs_between_any_two_runs_is_ignored(captured, now, varies, holds):
    assert (difference(captured, now, varies) is None) == holds


@pytest.mark.one_database
def test_opening_a_lesson_starts_and_destroys_nothing(room):
    ann, labs = room.client(room.ann), room.site.labs
    course = room[Catalog].courses["basics"]
    plain, beside = ann.get("/courses/basics").text, ann.get("/courses/basics/terminal").text
    assert (plain.count("data-runs"), beside.count("data-runs")) == (0, len(course.captured))
    assert all(each.output in html.unescape(page) for each in course.captured for page in (plain, beside))
    assert labs.view(room.ann) is None
    ann.post("/exercises/ticket/lab/start")
    eventually(lambda: labs.view(room.ann).state == "ready")
    assert "This stops your lab for “A ticket”" in text_of(ann.get("/courses/basics/terminal"))
    assert ann.post("/exercises/_lesson-basics/lab/start").status_code == 409
    assert labs.view(room.ann).exercise_id == "ticket"


@pytest.mark.one_database
def test_running_is_off_during_an_exam_and_on_the_operators_own_cluster(room, backend):
    def offered(client):
        page = client.get("/courses/basics").text
        assert "<samp>" in page
        paths = ("/courses/basics/terminal", "/exercises/_lesson-basics/lab")
        return "Open beside a terminal" in page, *(client.get(path).status_code for path in paths)

    assert offered(room.client(room.ann)) == (True, 200, 200)
    Final(room).begin(room.client(room.ann))
    assert offered(room.client(room.ann)) == (False, 423, 404)
    backend.isolated = False
    assert offered(room.client(room.admin)) == (False, 302, 404)
