"""What the catalog has for each competency of the exam."""

from graders.content.schema import COMPETENCIES, DOMAINS

from .catalog import Catalog

COLUMNS = ("Build", "Fix", "Find out", "Exam level or harder", "Only in exams", "Exercises", "Quiz questions")


def items_by_competency(catalog: Catalog) -> dict[str, list[str]]:
    """An exercise or a quiz counts for its subject alone, and what goes beyond the exam for nothing."""
    found: dict[str, list[str]] = {name: [] for name in COMPETENCIES}
    exercises = {name: entry.sample.spec for name, entry in catalog.all_exercises.items() if catalog.installed(name)}
    quizzes = {name: quiz.spec() for name, quiz in catalog.quizzes.items() if catalog.installed(name)}
    quizzes = {name: spec for name, spec in quizzes.items() if not spec.is_placement_test}
    for specs in (exercises, quizzes):
        for name, spec in specs.items():
            if not spec.beyond_exam:
                found[spec.competencies[0]].append(name)
    return found


def counts(catalog: Catalog) -> dict[str, list[int]]:
    """For each competency, a figure for each of the columns."""
    found = {}
    for competency, items in items_by_competency(catalog).items():
        specs = [entry.sample.spec for item in items if (entry := catalog.any_exercise(item))]
        found[competency] = [
            *(sum(spec.activity == activity for spec in specs) for activity in ("build", "mend", "find")),
            sum(spec.difficulty in ("exam", "hard") for spec in specs),
            sum(item in catalog.exam_tasks for item in items),
            len(specs),
            sum(len(catalog.quizzes[item].spec().questions) for item in items if item in catalog.quizzes),
        ]
    return found


def table(catalog: Catalog) -> str:
    figures = counts(catalog)
    totals = [sum(column) for column in zip(*figures.values(), strict=True)]
    everything = len(catalog.all_exercises), sum(len(quiz.spec().questions) for quiz in catalog.quizzes.values())
    rows: list[list[object]] = [
        ["Domain", "Competency", *COLUMNS],
        ["---", "---", *["--:"] * len(COLUMNS)],
        *([domain, f"`{name}`", *figures[name]] for domain, names in DOMAINS.items() for name in names),
        ["**The exam's topics**", "", *totals],
        ["**The whole catalog**", *[""] * (len(COLUMNS) - 1), *everything],
    ]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)
