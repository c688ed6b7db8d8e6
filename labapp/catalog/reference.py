"""`python -m labapp.catalog.reference > docs/format.md` rewrites the format reference."""

from graders.content import reference
from graders.content.errors import Model
from graders.content.faults import Fault
from graders.content.schema import DOMAINS, Spec
from graders.quiz.schema import QuizSpec

from .course import CourseSpec

FILES: dict[str, type[Model]] = {
    "course.yaml": CourseSpec,
    "exercise.yaml": Spec,
    "faults/ID.yaml": Fault,
    "quizzes/ID.LANGUAGE.yaml": QuizSpec,
}


def page() -> str:
    competencies = "".join(
        f"| {domain} | {', '.join(f'`{name}`' for name in names)} |\n" for domain, names in DOMAINS.items()
    )
    return (
        "# Format reference\n\n"
        "Generated from the schema by `python -m labapp.catalog.reference`. The [author's guide](authoring.md) shows\n"
        "how the parts fit together.\n\n"
        + reference.markdown(FILES)
        + f"\n## Competencies\n\n| CKAD domain | Ids |\n|---|---|\n{competencies}"
    )


if __name__ == "__main__":
    print(page(), end="")
