"""`labapp cohort`."""

import re
import sys
from dataclasses import astuple
from typing import BinaryIO

import click

from graders.messages import Problem
from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.lms_export import ALL_WRITERS
from labapp.cohorts.members import Members
from labapp.cohorts.roster import reader, table
from labapp.cohorts.roster.headings import CHOOSABLE
from labapp.db import Database
from labapp.settings import Settings

FIELDS = dict(zip(("email", "login", "name", "first-name", "last-name", "id", "group"), CHOOSABLE, strict=True))


@click.group("cohort")
def command() -> None:
    """Make cohorts, import rosters and export gradebooks."""


def _database() -> Database:
    if not (settings := Settings.from_env()).database_url and not settings.data_dir.exists():
        click.echo(f"Nothing is in {settings.data_dir} yet, so a new database is made there.", err=True)
    db = Database(settings)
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


def _columns(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for text in given:
        if "=" not in text or text.partition("=")[0].strip().lower() not in FIELDS:
            raise click.BadParameter(f"{text} is not FIELD=COLUMN. The fields are {', '.join(FIELDS)}.")
    return {FIELDS[name.strip().lower()]: column for name, _, column in (text.partition("=") for text in given)}


def _rows(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> set[int]:
    rows: set[int] = set()
    for part in (part.strip() for text in given for part in text.split(",")):
        span = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
        if span is None or int(span[1]) > int(span[2] or span[1]):
            raise click.BadParameter(f"{part!r} is not a row's number, or a range such as 7-9.")
        rows.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return rows


@command.command("import")
@click.argument("name")
@click.argument("file", type=click.File("rb"))
@click.option("--encoding", help="Such as cp1250. By default it is worked out.")
@click.option(
    "--column",
    "columns",
    metavar="FIELD=COLUMN",
    multiple=True,
    callback=_columns,
    help=f"Which column holds a field, by heading or by number. The fields: {', '.join(FIELDS)}.",
)
@click.option("--domain", default="", help="To put after each login that is not an address.")
@click.option("--leave-out", metavar="ROWS", multiple=True, callback=_rows, help="Rows, such as 4,7-9.")
@click.option("--dry-run", is_flag=True, help="List what would change, and change nothing.")
def import_(
    name: str,
    file: BinaryIO,
    encoding: str | None,
    columns: dict[str, str],
    domain: str,
    leave_out: set[int],
    dry_run: bool,
) -> None:
    """Add the learners of a CSV, TSV or xlsx roster: all of them, or none. It is safe to repeat."""
    db = _database()
    audit = AuditContext(Cohorts(db).named(name), None)
    try:
        roster = reader.read(file.read(table.MAX_BYTES + 1), encoding, reader.Choices(columns, domain, leave_out))
    except reader.BadRoster as refused:
        raise Problem(f"{refused}\nFix the file, or use --column, --domain or --leave-out.") from refused
    for note in roster.notes:
        click.echo(str(note), err=True)
    if dry_run:
        for change in Members(db).preview(audit, roster.learners):
            click.echo("\t".join([change.kind, *astuple(change.learner)[:4]]))
    else:
        counts = Members(db).enrol(audit, roster.learners)
        click.echo(f"Added: {counts['added']}. Updated: {counts['updated']}. Unchanged: {counts['unchanged']}.")


@command.command()
@click.argument("name")
@click.option("--format", "kind", type=click.Choice(list(ALL_WRITERS)), default="csv", show_default=True)
def export(name: str, kind: str) -> None:
    """Write the gradebook to standard output."""
    if kind == "xlsx" and sys.stdout.isatty():
        raise click.UsageError("A workbook is not text. Send it to a file, with > grades.xlsx")
    db = _database()
    cohort = Cohorts(db).named(name)
    assignments = Assignments(db, Catalog()).of(cohort)
    rows = Gradebook(db).rows(cohort, assignments, Members(db).of(cohort))
    sys.stdout.buffer.write(ALL_WRITERS[kind](cohort, assignments, rows))
