"""One table of submissions for practice, quizzes and exams; exams in the gradebook; and notices.

Renamed tables keep their constraints' names, such as `pk_attempts`, which SQLite cannot rename.
"""

import json
import re
import zlib
from collections import defaultdict
from functools import cache
from typing import Any

import sqlalchemy as sa
import yaml
from alembic import op

revision = "0007"
down_revision = "0006"

NUMBERED: dict[str, Any] = {"table_kwargs": {"sqlite_autoincrement": True}}


def upgrade() -> None:
    _rename()
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    counters = op.get_bind().execute(sa.text("SELECT name, seq FROM sqlite_sequence")).all() if on_sqlite else []
    _add_columns()
    _keep_counting(counters)
    _move_quizzes()
    _move_exams()
    _drop_columns()
    _keep_counting(counters)
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("cohort_id", sa.Integer, sa.ForeignKey("cohorts.id", ondelete="CASCADE"), nullable=False),
        sa.Column("assignment_id", sa.Integer, sa.ForeignKey("assignments.id", ondelete="SET NULL")),
        sa.Column("what", sa.JSON, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("seen", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )


def _keep_counting(counters: Any) -> None:
    """Rebuilding a table makes SQLite forget the ids of its deleted rows."""
    for name, last in counters:
        op.execute(
            sa.text("DELETE FROM sqlite_sequence WHERE name = :name AND seq < :last").bindparams(name=name, last=last)
        )
        absent = "SELECT :name, :last WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = :name)"
        op.execute(sa.text(f"INSERT INTO sqlite_sequence {absent}").bindparams(name=name, last=last))


def _rename() -> None:
    op.drop_index("ix_attempts_scores", "attempts")
    op.drop_index("ix_attempts_user_id_exercise_id", "attempts")
    op.rename_table("attempts", "submissions")
    op.rename_table("exercise_versions", "content_versions")
    for table, old, new in (
        ("submissions", "exercise_id", "item_id"),
        ("content_versions", "exercise_id", "item_id"),
        ("corrections", "attempt_id", "submission_id"),
        ("disputes", "attempt_id", "submission_id"),
        ("quiz_attempts", "max_points", "questions"),
    ):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")
    op.execute("INSERT INTO content_versions (digest, item_id, files) SELECT digest, quiz_id, texts FROM quiz_versions")


def _refer(batch: Any, table: str, column: str, target: str, ondelete: str = "SET NULL") -> None:
    batch.add_column(sa.Column(column, sa.Integer))
    batch.create_foreign_key(f"fk_{table}_{column}", target, [column], ["id"], ondelete=ondelete)


def _add_columns() -> None:
    with op.batch_alter_table("submissions", **NUMBERED) as batch:
        batch.add_column(sa.Column("kind", sa.String(16), nullable=False, server_default="practice"))
        batch.add_column(sa.Column("ungraded_points", sa.Integer, nullable=False, server_default="0"))
        batch.add_column(sa.Column("marks", sa.Double))
        batch.add_column(sa.Column("settled_share", sa.Double))
        _refer(batch, "submissions", "assignment_id", "assignments")
    scores = ["user_id", "item_id", "created_at", "outcome", "kind", "points", "max_points"]
    op.create_index("ix_submissions_scores", "submissions", scores)
    op.create_index("ix_submissions_assignment_id_user_id", "submissions", ["assignment_id", "user_id"])
    op.add_column("corrections", sa.Column("ungraded_points", sa.Integer, nullable=False, server_default="0"))
    with op.batch_alter_table("disputes", **NUMBERED) as batch:
        batch.drop_constraint("uq_disputes_attempt_id_cohort_id_check_name", type_="unique")
        batch.create_unique_constraint(
            "uq_disputes_submission_id_cohort_id_check_name", ["submission_id", "cohort_id", "check_name"]
        )
    with op.batch_alter_table("quiz_attempts", **NUMBERED) as batch:
        batch.drop_constraint("fk_quiz_attempts_version", type_="foreignkey")
        batch.create_foreign_key("fk_quiz_attempts_version", "content_versions", ["version"], ["digest"])
        _refer(batch, "quiz_attempts", "submission_id", "submissions")
    with op.batch_alter_table("exam_tasks") as batch:
        _refer(batch, "exam_tasks", "submission_id", "submissions")
    op.create_index("ix_exam_tasks_submission_id", "exam_tasks", ["submission_id"])
    with op.batch_alter_table("exams", **NUMBERED) as batch:
        _refer(batch, "exams", "set_aside_from", "cohort_exams")
    with op.batch_alter_table("cohort_exams", **NUMBERED) as batch:
        _refer(batch, "cohort_exams", "assignment_id", "assignments", "CASCADE")


def _drop_columns() -> None:
    with op.batch_alter_table("quiz_attempts", **NUMBERED) as batch:
        batch.drop_column("points")
        batch.drop_column("finished_at")
    with op.batch_alter_table("exam_tasks") as batch:
        batch.drop_column("result")
        batch.drop_column("evidence")
    with op.batch_alter_table("cohort_exams", **NUMBERED) as batch:
        batch.alter_column("assignment_id", nullable=False)
    op.drop_table("quiz_versions")


def _tables(*names: str) -> list[sa.Table]:
    schema = sa.MetaData()
    return [sa.Table(name, schema, autoload_with=op.get_bind()) for name in names]


def _insert(table: sa.Table, **values: object) -> int:
    return int(op.get_bind().execute(table.insert().values(values).returning(table.c.id)).scalar_one())


def _packed(facts: dict[str, Any]) -> bytes:
    return zlib.compress(json.dumps({"format": 1, "facts": facts}).encode())


def _move_quizzes() -> None:
    db = op.get_bind()
    submissions, attempts, answers, versions = _tables("submissions", "quiz_attempts", "quiz_answers", "quiz_versions")

    @cache
    def openings(digest: str) -> dict[str, str]:
        text = db.execute(sa.select(versions.c.texts).filter_by(digest=digest)).scalar_one()["en"]
        questions = yaml.load(text, yaml.BaseLoader)["questions"]
        return {
            each.get("id"): " ".join(re.sub(r"(?s)```.*?```", "…", each.get("prompt", "")).split())
            for each in questions
        }

    for run in db.execute(attempts.select().where(attempts.c.finished_at.is_not(None)).order_by(attempts.c.id)).all():
        marks = {each.question_id: each.mark for each in db.execute(answers.select().filter_by(attempt_id=run.id))}
        goals = openings(run.version)
        checks = [
            {"id": name, "goal": goals.get(name, name), "outcome": "passed" if marks[name]["correct"] else "failed"}
            | {"worth": 1, "guard": False, "message": None}
            for name in {**goals, **marks}
            if name in marks
        ]
        number = _insert(
            submissions,
            user_id=run.user_id,
            kind="quiz",
            item_id=run.quiz_id,
            version=run.version,
            seed=0,
            cgroups=False,
            outcome="passed" if run.points == run.questions else "failed",
            points=run.points,
            max_points=run.questions,
            created_at=run.finished_at,
            result={"format": 1, "exercise": run.quiz_id, "steps": [{"id": "questions", "checks": checks}]},
            evidence=_packed(
                {f"reply {json.dumps({'question': name})}": {"value": marks[name]["given"]} for name in marks}
            ),
        )
        db.execute(attempts.update().filter_by(id=run.id).values(submission_id=number))


def _figures(result: dict[str, Any]) -> dict[str, Any]:
    points = ungraded = most = 0
    outcomes = set()
    for step in result["steps"]:
        worth: dict[str, int] = defaultdict(int)
        for check in step["checks"]:
            worth[check["outcome"]] += check["worth"]
        guards = {check["outcome"] for check in step["checks"] if check["guard"]}
        earned = 0 if guards & {"failed", "errored"} else worth["passed"]
        outcomes |= {check["outcome"] for check in step["checks"]}
        points, most = points + earned, most + sum(worth.values())
        ungraded += 0 if "failed" in guards else worth["passed"] + worth["errored"] - earned
    outcome = next((each for each in ("errored", "failed", "blocked") if each in outcomes), "passed")
    return {"points": points, "ungraded_points": ungraded, "max_points": most, "outcome": outcome}


def _move_exams() -> None:
    """An exam that was set before gets the weight 0, so that no total changes until its instructor says so."""
    db, columns = op.get_bind(), {}
    submissions, assignments, set_exams, exams, tasks = _tables(
        "submissions", "assignments", "cohort_exams", "exams", "exam_tasks"
    )
    for each in db.execute(set_exams.select().order_by(set_exams.c.id)).all():
        rules = {"weight": 0, "late_percent": 100, "latest": False, "hint_percent": 0, "solution_percent": 0}
        same = {"cohort_id": each.cohort_id, "title": each.title, "opens_at": each.opens_at}
        columns[each.id] = _insert(assignments, items=[f"exam:{each.id}"], **same, **rules)
        db.execute(set_exams.update().filter_by(id=each.id).values(assignment_id=columns[each.id]))
    for exam in db.execute(exams.select().order_by(exams.c.id)).all():
        rows = db.execute(tasks.select().filter_by(exam_id=exam.id).order_by(tasks.c.number)).all()
        graded = [(task, _figures(task.result)) for task in rows if task.result]
        ungraded = sum(task.weight * each["ungraded_points"] / each["max_points"] for task, each in graded)
        settled = min(exam.settled_marks / ungraded, 1) if exam.settled_marks is not None and ungraded else None
        for task, figures in graded:
            number = _insert(
                submissions,
                user_id=exam.user_id,
                kind="exam",
                item_id=task.exercise_id,
                version=task.version,
                seed=task.seed,
                cgroups=exam.cgroups,
                created_at=exam.ended_at or exam.created_at,
                result=task.result,
                evidence=task.evidence or _packed({}),
                marks=task.weight,
                settled_share=settled,
                assignment_id=columns.get(exam.cohort_exam_id) if exam.state == "finished" else None,
                **figures,
            )
            db.execute(tasks.update().filter_by(exam_id=exam.id, number=task.number).values(submission_id=number))
