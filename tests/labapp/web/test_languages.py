"""Japanese and Russian: the catalogs, the choice of language, and content that has or lacks a translation."""

import re
import shutil

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from graders.content.exercise import Source
from graders.content.phrasebook import Phrasebook
from graders.messages import say, verbatim
from labapp import collation
from labapp.catalog.review import Review
from labapp.web.i18n import LOCALE
from tests.labapp.classroom import text_of
from tests.support import ROOT, built_in_catalog

LANGUAGES = ("ja", "ru")
FIXED = re.compile(r"%\(\w+\)|\{\w+\}|`[^`]+`|</?\w+>")

pytestmark = pytest.mark.one_database


def test_the_catalogs_have_every_message_and_no_other_with_its_placeholders():
    methods, keywords = [("**.py", "python"), ("**.html", "jinja2")], {**DEFAULT_KEYWORDS, "say": None}
    found = (extract_from_dir(ROOT / package, methods, keywords=keywords) for package in ("labapp", "graders"))
    said = {message for extracted in found for _, _, message, *_ in extracted}
    for language in LANGUAGES:
        with (LOCALE / f"{language}.po").open("rb") as file:
            catalog = read_po(file)
        assert {message.id for message in catalog if message.id} == said
        for message in (message for message in catalog if message.id):
            english, forms = (message.id[1], message.string) if message.pluralizable else (message.id, [message.string])
            assert len(forms) == (catalog.num_plurals if message.pluralizable else 1)
            for form in forms:
                assert (bool(form), set(FIXED.findall(form))) == (True, set(FIXED.findall(english))), english


def test_the_core_courses_are_wholly_translated():
    catalog = built_in_catalog()
    assert set(catalog.placement_test.languages) == {"en", *LANGUAGES}
    for name in ("basics", "logs", "probes", "canary", "eviction"):
        course = catalog.courses[name]
        assert set(course.lessons) == set(catalog.quizzes[f"{name}-quiz"].languages) == {"en", *LANGUAGES}
        for source in course.sources:
            assert set(source.languages) == {"en", *LANGUAGES}
            assert {f"messages.{language}.yaml" for language in LANGUAGES} <= set(source.files)


@pytest.mark.parametrize(
    ("header", "language"),
    [("ja", "ja"), ("ru-RU,en;q=0.5", "ru"), ("de,ja;q=0.8,en;q=0.5", "ja"), ("ja;q=0,de", "en"), ("", "en")],
)
def test_the_browsers_language_is_the_default(client, header, language):
    assert f'<html lang="{language}"' in client.get("/", headers={"Accept-Language": header}).text


def test_the_switch_overrides_it_and_leads_nowhere_else(client):
    assert client.post("/language", data={"language": "ru", "onward": "//example.test"}).location == "/"
    assert client.post("/language", data={"language": "xx"}).status_code == 400
    assert '<html lang="ru"' in client.get("/", headers={"Accept-Language": "ja"}).text


def test_content_with_no_translation_is_shown_in_english_and_says_so(client):
    for translated, other in (
        ("/courses/probes", "/courses/helm"),
        ("/exercises/pdb-drain", "/exercises/auth-least-privilege"),
        ("/quizzes/probes-quiz", "/quizzes/helm-quiz"),
    ):
        notes = [
            'class="untranslated"' in client.get(path, headers={"Accept-Language": "ru"}).text
            for path in (translated, other)
        ]
        assert notes == [False, True]
        assert 'class="untranslated"' not in client.get(other).text


def test_russian_plurals_agree_with_their_number(room):
    for points, shown in ((21, "21 балл "), (3, "3 балла "), (11, "11 баллов ")):
        room.publish(("points: 3", f"points: {points}"))
        assert shown in text_of(room.client(room.ann).get("/exercises/ticket", headers={"Accept-Language": "ru"}))


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["adam", "Émile", "Zoe", "Анна"]),
        ("ru", ["Егор", "Ёж", "Жанна", "Иван", "Йосеф", "Adam"]),
        ("ja", ["Adam", "あおい", "イトウ", "うえだ", "阿部", "山田"]),
    ],
)
def test_names_are_sorted_for_their_reader(language, names):
    token = collation.LANGUAGE.set(language)
    backwards = names[::-1]
    assert sorted(backwards, key=collation.key) == names
    collation.LANGUAGE.reset(token)


def test_a_stored_message_is_translated_with_its_values_kept():
    book = Phrasebook({"Pod ${{ name }} has {found} restarts.": "{found} — у ${{ name }}."})
    said = verbatim("Pod {found} has 3 restarts.").then(say("The lab was stopped."))
    assert str(book.message(said)) == "3 — у {found}. The lab was stopped."
    assert book.text("Something else.") == "Something else."


@pytest.mark.parametrize(
    ("file", "old", "new", "flaw"),
    [
        ("task.en.md", "tonight", "tomorrow", "task.ru.md:1: this translation is stale"),
        ("task.ru.md", "`api-pdb`", "`api-budget`", "the English has the code 'api-pdb'"),
        ("task.ru.md", "`kubectl cordon`", "`kubectl uncordon`", "the English has the code 'kubectl cordon'"),
        ("task.ru.md", "429", "503", "the English has the number '429'"),
        ("task.ru.md", "{#drain}", "{#drain}\n\nТекст.\n\n### Ещё {.hint}", "the English has drain, with 2 hints"),
        ("exercise.yaml", "takes no new pods", "is cordoned", "there is no translation of '`worker-2` is cordoned'"),
        ("messages.ru.yaml", "{found}", "{0}", "there is no translation of"),
    ],
)
def test_content_check_finds_a_translation_that_has_drifted(tmp_path, file, old, new, flaw):
    folder = shutil.copytree(ROOT / "exercises/probes/pdb-drain", tmp_path / "pdb-drain")
    assert Review.of([folder]).translations.flaws == []
    (folder / file).write_text((folder / file).read_text().replace(old, new))
    review = Review.of([folder])
    assert flaw in "\n".join(map(str, [*review.flaws, *review.translations.flaws]))
    assert Source.read(folder).shown_in("ru") == ("en" if file == "task.en.md" else "ru")


def test_content_check_finds_a_quiz_whose_right_answer_has_moved(tmp_path):
    (folder := tmp_path / "quizzes").mkdir()
    for language in ("en", "ja"):
        text = (ROOT / f"quizzes/probes-quiz.{language}.yaml").read_text()
        changed = text.replace("kubectl logs", "kubectl log") if language == "ja" else text
        (folder / f"probes-quiz.{language}.yaml").write_text(changed)
    review = Review.of([folder])
    assert "probes-quiz.ja.yaml" in str([*review.flaws, *review.translations.flaws][0])
