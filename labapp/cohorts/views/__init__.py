"""The cohorts' pages and API."""

from datetime import datetime

from babel.dates import format_date, format_time
from flask import Flask

from labapp.accounts.access import me
from labapp.catalog.catalog import Catalog
from labapp.cohorts import clock
from labapp.cohorts.adjustments import Adjustments
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.audit import Audit
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.disputes import Disputes
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.insights import Insights
from labapp.cohorts.invitations import Invitations
from labapp.cohorts.live import Live
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort
from labapp.cohorts.notices import Notices
from labapp.cohorts.records import Records
from labapp.cohorts.regrade import Regrades
from labapp.db import Database
from labapp.submissions.store import Submissions
from labapp.web.i18n import language
from labapp.web.services import service

from . import api, assignments, grades, home, insight, roster, settings, welcome, work
from .common import fill_in_address


def services(db: Database, catalog: Catalog, submissions: Submissions) -> list[object]:
    plain = (Adjustments, Audit, Cohorts, Disputes, Gradebook, Invitations, Live, Members, Notices, Records)
    return [
        *(kind(db) for kind in plain),
        Assignments(db, catalog),
        Insights(db, submissions),
        Regrades(db, catalog, submissions),
    ]


def _when(moment: datetime | None, cohort: Cohort) -> str:
    if moment is None:
        return "–"
    wall = clock.local(moment, cohort)
    return f"{format_date(wall, locale=language())}, {format_time(wall, 'HH:mm')} {wall.tzname()}"


def install(app: Flask) -> None:
    for views in (home, welcome, settings, roster, assignments, grades, work, insight, api):
        app.register_blueprint(views.blueprint)
    app.url_defaults(fill_in_address)
    app.jinja_env.filters.update(when=_when, wall=clock.local)
    app.jinja_env.globals.update(
        count_notices=lambda user: service(Notices).counts(user),
        assigned=lambda item: service(Assignments).asking_for(me(), item),
        next_due=lambda: service(Assignments).next_due(me()),
        title_of=lambda item: service(Catalog).title(item, language()),
        step_title=lambda item, step: service(Catalog).step_title(item, step, language()),
        is_quiz=lambda item: service(Catalog).quiz(item) is not None,
        is_offered=lambda item: service(Catalog).offers(item),
    )
