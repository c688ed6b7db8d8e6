"""Forms. One that is refused comes back with each error beside its field, and with all that was typed."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode, urlsplit

import wtforms
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import CombinedMultiDict

from graders.messages import Message, Problem, say
from labapp import fields
from labapp.confirmation import Unconfirmed
from labapp.settings import Settings

from .host_origin import is_loopback
from .i18n import translated
from .pages import MAX_ID
from .services import service


class Form(wtforms.Form):
    """The CSRF token is checked for every request, so no form has it as a field. Errors are `Message`s."""

    known_by: ClassVar[str] = ""
    """On a page with several forms, a field that only this one sends."""

    def __init__(self, obj: object = None, sent: bool = True, **data: Any) -> None:
        """It is filled from the request, unless `sent` says that the request is another form's."""
        self.sent = sent and request.method == "POST" and (not self.known_by or self.known_by in request.form)
        super().__init__(CombinedMultiDict([request.form, request.files]) if self.sent else None, obj, data=data)

    def submit(self, act: Callable[[], ResponseReturnValue]) -> ResponseReturnValue | None:
        """The reply of `act`, if this form was sent and accepted. What `act` refuses becomes an error of the form."""
        if not (self.sent and self.validate()):
            return None
        try:
            return act()
        except Unconfirmed:
            raise
        except Problem as problem:
            about = problem.field if isinstance(problem, fields.Invalid) else ""
            errors: Any = self[about].errors if about in self else self.form_errors
            errors.append(problem.message)
            return None


class EditForm(Form):
    """It changes what is stored, and its page may be out of date.

    A field that was left as the page showed it takes what is stored now. One that both have changed is refused once.
    """

    def __init__(self, obj: object = None, sent: bool = True, **data: Any) -> None:
        super().__init__(obj, sent, **data)
        by_name = {field.name: field for field in self if isinstance(field, Parsed)}
        texts = {name: field.text_of(field.object_data) for name, field in by_name.items()}
        self.shown = urlencode(texts)
        for name, shown in parse_qsl(request.form.get("shown", "") if self.sent else "", keep_blank_values=True):
            typed = request.form.get(name, "")
            if name in texts and texts[name] not in (shown, typed):
                field = by_name[name]
                if typed == shown:
                    field.process_errors = []
                    field.process_formdata([texts[name]])
                else:
                    text = say("After you opened this page, it was changed to {value}.", value=texts[name] or "–")
                    text = text.then(say("Send the form again to replace that."))
                    field.process_errors = [text]  # type: ignore[list-item]


class Parsed(wtforms.StringField):
    """Text that `parse` turns into the field's value, or refuses with a `Problem`."""

    data: Any

    def __init__(self, parse: Callable[[str], Any] = str, required: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.parse, self.flags.required = parse, required

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.raw_data = [next((value for value in valuelist if isinstance(value, str)), "")]
        try:
            self.data = self.parse(self.raw_data[0])
        except Problem as problem:
            self.process_errors = [problem.message]  # type: ignore[list-item]

    def _value(self) -> str:
        return str(self.raw_data[0]) if self.raw_data else self.text_of(self.data)

    def text_of(self, value: Any) -> str:
        return "" if value is None else self.written(value)

    def written(self, value: Any) -> str:
        return str(value)


class Line(Parsed):
    """`noun` is what its errors call it."""

    def __init__(self, noun: Message, required: bool = True, limit: int = fields.MAX_NAME, **options: Any) -> None:
        super().__init__(partial(fields.line, label=noun, required=required, limit=limit), required, **options)


class Paragraphs(Parsed):
    widget = wtforms.widgets.TextArea()

    def __init__(self, noun: Message, **options: Any) -> None:
        super().__init__(partial(fields.paragraphs, label=noun), required=True, **options)


class Email(Parsed):
    def __init__(self, required: bool = True, **options: Any) -> None:
        super().__init__(lambda text: fields.email(text) if required or text.strip() else "", required, **options)


class Password(Parsed):
    widget = wtforms.widgets.PasswordInput()


class Number(Parsed):
    """Left empty, it has its default. Without one, it is required unless it is `optional`, and is then None."""

    def __init__(self, noun: Message, most: int = 100, optional: bool = False, **options: Any) -> None:
        def parse(text: str) -> Any:
            may_be_empty = optional or self.default is not None
            return self.default if may_be_empty and not text.strip() else fields.number(text, noun, most)

        super().__init__(parse, not optional, render_kw={"inputmode": "decimal"}, **options)

    def written(self, value: float) -> str:
        return f"{value:g}"


class Choice(Parsed):
    """One of some values. Left empty, it has its default."""

    def __init__(self, values: tuple[Any, ...], **options: Any) -> None:
        def parse(text: str) -> Any:
            if (chosen := next((each for each in values if each == (text or self.default)), None)) is None:
                raise Problem(say("Choose one of the options."))
            return chosen

        super().__init__(parse, **options)


class Ticked(wtforms.Field):
    """The values of the checkboxes that have its name."""

    data: list[str]

    def process_data(self, value: list[str] | None) -> None:
        self.data = value or []

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = [value for value in valuelist if isinstance(value, str)]


def row_id(text: str) -> int:
    """What cannot be a row's id is 0, which no row has."""
    return int(text) if re.fullmatch(r"[0-9]{1,10}", text) and int(text) <= MAX_ID else 0


def confirmed() -> str:
    """The token of what the user has confirmed: see `labapp.confirmation`."""
    return request.form.get("confirmed", "")


def form_page(template: str, **context: Any) -> ResponseReturnValue:
    """A page with forms. After a POST it is shown only if they were refused."""
    return render_template(template, **context), 422 if request.method == "POST" else 200


def done(message: Message, endpoint: str, **values: Any) -> ResponseReturnValue:
    flash(translated(message))
    return redirect(url_for(endpoint, **values), 303)


def links_are_local() -> bool:
    return is_loopback(urlsplit(absolute("/")).hostname or "")


def absolute(path: str) -> str:
    """For a link that is handed to someone else."""
    return (service(Settings).public_url or request.host_url.rstrip("/")) + path
