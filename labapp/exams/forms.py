from graders.messages import say
from labapp.cohorts.assignments import MAX_WEIGHT
from labapp.cohorts.forms import Moment, reason_line
from labapp.web.forms import Choice, EditForm, Form, Line, Number, Parsed, Ticked, row_id

from .cohort_exams import MOST_EXTRA_MINUTES, Window


class BeginForm(Form):
    cohort_exam = Parsed(lambda text: row_id(text) if text else None)


class WindowForm(EditForm):
    known_by = "title"
    title = Line(say("The title"))
    opens_at = Moment()
    closes_at = Moment(deadline=True)
    weight = Number(say("The weight"), MAX_WEIGHT, default=1.0)

    @property
    def window(self) -> Window:
        return Window(self.title.data, self.opens_at.data, self.closes_at.data, self.weight.data)


class NewExamForm(WindowForm):
    source = Choice(("drawn", "chosen"), default="drawn")
    tasks = Ticked()


class HoldForm(Form):
    held = Ticked()
    shown_as_held = Ticked()


class ExtraTimeForm(Form):
    known_by = "minutes"
    learner = Parsed(row_id)
    minutes = Number(say("Extra time"), MOST_EXTRA_MINUTES)


class TakeBackTimeForm(Form):
    known_by = "take-back"
    learner = Parsed(row_id)


class SecondGoForm(Form):
    known_by = "again"
    learner = Parsed(row_id)


class RestoreForm(Form):
    known_by = "restore"
    learner = Parsed(row_id)
    restore = Parsed(row_id)


class SettleForm(EditForm):
    marks = Number(say("The score"))
    reason = reason_line()
