from dataclasses import fields as attributes
from datetime import datetime
from typing import Any

import wtforms
from flask import g, request

from graders.messages import say
from labapp import fields
from labapp.accounts.passwords import acceptable
from labapp.web.forms import Choice, EditForm, Email, Form, Line, Number, Paragraphs, Parsed, Password, Ticked, row_id

from . import clock
from .assignments import MAX_WEIGHT, Rules
from .roster import table
from .roster.headings import CHOOSABLE
from .roster.reader import Choices


class Moment(Parsed):
    """A time on the clock of the page's cohort, or None."""

    widget = wtforms.widgets.DateTimeLocalInput()

    def __init__(self, deadline: bool = False, **options: Any) -> None:
        super().__init__(lambda text: clock.parse(text, g.cohort, deadline), **options)

    def written(self, value: datetime) -> str:
        return clock.local(value, g.cohort).strftime("%Y-%m-%dT%H:%M")


def reason_line(required: bool = True) -> Line:
    return Line(say("The reason"), required, fields.MAX_REMARK)


class CohortForm(EditForm):
    known_by = "name"
    name = Line(say("The name"))
    time_zone = Parsed(clock.zone_named, required=True)


class InstructorForm(Form):
    known_by = "instructor"
    email = Email(name="instructor")


class JoinForm(Form):
    code = Parsed(required=True)


class JoinByMailForm(JoinForm):
    email = Email()


class JoinedForm(Form):
    name = Line(say("The name"))
    email = Email()
    password = Password(acceptable, required=True)


class SignUpForm(JoinForm, JoinedForm):
    pass


class ExistingAccountForm(Form):
    known_by = "current-password"
    password = Password(name="current-password", required=True)


class RosterForm(Form):
    file = wtforms.FileField()
    encoding = Choice(("", *table.ENCODINGS), default="")
    pasted = Parsed(widget=wtforms.widgets.TextArea())


class PreviewForm(Form):
    """The file comes back with each change to the choices, so that the server keeps nothing in between."""

    known_by = "roster"
    roster = Parsed()
    encoding = Choice(("", *table.ENCODINGS), default="")
    domain = Parsed()
    leave_out = Ticked()

    @property
    def choices(self) -> Choices:
        columns = {each: request.form[name] for each in CHOOSABLE if (name := f"column-{each}") in request.form}
        return Choices(columns, self.domain.data or "", set(map(row_id, self.leave_out.data)))


class MemberForm(EditForm):
    login = Line(say("The login"), required=False)
    name = Line(say("The name"), required=False)
    student_id = Line(say("The id"), required=False)
    group_name = Line(say("The group"), required=False)


class AssignmentForm(EditForm):
    content = Parsed()
    title = Line(say("The title"), required=False)
    weight = Number(say("The weight"), MAX_WEIGHT, default=1.0)
    opens_at = Moment()
    due_at = Moment(deadline=True)
    late_percent = Number(say("The cost of a late day"), default=100.0)
    counts = Choice(("best", "latest"), default="best")
    hint_percent = Number(say("The cost of a hint"), default=0.0)
    solution_percent = Number(say("The cost of a solution"), default=0.0)

    @property
    def rules(self) -> Rules:
        values = self.data | {"latest": self.counts.data == "latest"}
        return Rules(**{each.name: values[each.name] for each in attributes(Rules)})


class OverrideForm(EditForm):
    known_by = "percent"
    percent = Number(say("The score"), optional=True)
    reason = reason_line()


class ExtensionForm(EditForm):
    known_by = "until"
    until = Moment(deadline=True)
    note = reason_line(required=False)


class DisputeForm(Form):
    check = Parsed()
    text = Paragraphs(say("The reason"))


class DecisionForm(Form):
    check = Parsed()
    text = Paragraphs(say("The reply"))
    decision = Choice(("uphold", "decline"))


class RegradeForm(Form):
    previewed = Parsed()
    reason = reason_line()
