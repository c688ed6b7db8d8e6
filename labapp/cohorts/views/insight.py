"""The live view, what the class found hard, and regrading."""

from collections import Counter

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from graders.messages import say
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.forms import RegradeForm
from labapp.cohorts.insights import Insights
from labapp.cohorts.live import Live
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort
from labapp.cohorts.records import Records
from labapp.cohorts.regrade import Regrades
from labapp.db import now
from labapp.web.forms import done, form_page
from labapp.web.services import service

from .common import audit_context, section, the_cohort

blueprint = section("insight", during_exam=False)


def _assigned(cohort: Cohort, name: str) -> str:
    return name if name in service(Assignments).items(cohort) else abort(404)


@blueprint.get("/live")
def live(cohort_id: int) -> ResponseReturnValue:
    members = service(Members).of(cohort := the_cohort(cohort_id))
    positions = service(Live).positions(members, service(Assignments).items(cohort), now())
    crowds = Counter((each.item, each.step, each.done) for each in positions).most_common()
    return render_template("cohorts/live.html", positions=positions, crowds=crowds, enrolled=len(members), now=now())


@blueprint.get("/insights")
def index(cohort_id: int) -> ResponseReturnValue:
    cohort, insights = the_cohort(cohort_id), service(Insights)
    items = service(Assignments).items(cohort)
    name = _assigned(cohort, request.args["item"]) if "item" in request.args else next(iter(items), None)
    shown: dict[str, object] = {}
    if name and ((questions := insights.questions(cohort, name)) or service(Catalog).quiz(name)):
        shown = {"questions": questions}
    elif name:
        shown = {"heat": insights.heat_map(cohort, name), "members": service(Members).of(cohort)}
    return render_template("cohorts/insights.html", items=items, name=name, **shown)


@blueprint.route("/regrade/<name>", methods=["GET", "POST"])
def regrade(cohort_id: int, name: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        regrades.apply(audit, plan, form.previewed.data, form.reason.data)
        return done(say("The regrade is applied."), "grades.gradebook")

    audit, regrades = audit_context(cohort_id), service(Regrades)
    if name not in service(Records).exam_items(audit.cohort):
        _assigned(audit.cohort, name)
    judge, judges = request.args.get("using", name), list(service(Catalog).versions_of(name))
    plan, form = regrades.plan(audit.cohort, name, judge), RegradeForm()
    return form.submit(act) or form_page(
        "cohorts/regrade.html", form=form, name=name, plan=plan, judge=judge, judges=judges
    )
