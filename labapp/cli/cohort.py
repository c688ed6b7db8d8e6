"""`labapp cohort`."""

import sys
from typing import BinaryIO

import click

from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.export import WRITERS
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.members import Members
from labapp.cohorts.roster import reader, table
from labapp.db import Database
from labapp.settings import Settings


@click.group("cohort")
def command() -> None:
    """Make cohorts, import rosters and export gradebooks."""


def _database() -> Database:
    db = Database(Settings.from_env())
    click.get_current_context().call_on_close(db.close)
    db.migrate()
    return db


@command.command()
@click.argument("name")
@click.option("--time-zone", default="UTC", show_default=True, help="That of its opening and due times.")
@click.option("--instructor", metavar="EMAIL", help="Who teaches it. Admins see every cohort.")
def create(name: str, time_zone: str, instructor: str | None) -> None:
    """Make a cohort."""
    db = _database()
    cohort = Cohorts(db).create(name, time_zone, Accounts(db).with_email(instructor) if instructor else None)
    click.echo(f'Made the cohort "{cohort.name}".')


@command.command("import")
@click.argument("name")
@click.argument("file", type=click.File("rb"))
@click.option("--encoding", help="Such as cp1250. By default it is worked out.")
@click.option("--dry-run", is_flag=True, help="List what would change, and change nothing.")
def import_(name: str, file: BinaryIO, encoding: str | None, dry_run: bool) -> None:
    """Add the learners of a CSV, TSV or xlsx roster: all of them, or none. It is safe to repeat."""
    db = _database()
    audit, roster = AuditContext(Cohorts(db).named(name), None), reader.read(file.read(table.MAX_BYTES + 1), encoding)
    for note in roster.notes:
        click.echo(str(note), err=True)
    if dry_run:
        for change in Members(db).preview(audit, roster.learners):
            click.echo("\t".join([change.kind, *vars(change.learner).values()]))
    else:
        counts = Members(db).enrol(audit, roster.learners)
        click.echo(f"Added: {counts['added']}. Updated: {counts['updated']}. Unchanged: {counts['unchanged']}.")


@command.command()
@click.argument("name")
@click.option("--format", "kind", type=click.Choice(list(WRITERS)), default="csv", show_default=True)
def export(name: str, kind: str) -> None:
    """Write the gradebook to standard output."""
    if kind == "xlsx" and sys.stdout.isatty():
        raise click.UsageError("A workbook is not text. Send it to a file, with > grades.xlsx")
    db = _database()
    cohort = Cohorts(db).named(name)
    assignments = Assignments(db, Catalog()).of(cohort)
    rows = Gradebook(db).rows(cohort, assignments, Members(db).of(cohort))
    sys.stdout.buffer.write(WRITERS[kind](cohort, assignments, rows))
