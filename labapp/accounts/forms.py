from graders.messages import say
from labapp.web.forms import EditForm, Email, Form, Line, Parsed, Password

from .passwords import acceptable


class SignInForm(Form):
    email = Email()
    password = Password(required=True)


class WelcomeForm(Form):
    known_by = "password"
    email = Email(required=False)
    name = Line(say("The name"), required=False)
    password = Password(acceptable, required=True)


class ProfileForm(EditForm):
    known_by = "name"
    name = Line(say("The name"), required=False)
    email = Email(required=False)


class PasswordForm(Form):
    known_by = "password"
    current = Password(name="current-password", required=True)
    password = Password(acceptable, required=True)


class TokenForm(Form):
    purpose = Line(say("The name"))


class TypedConfirmationForm(Form):
    known_by = "confirm"
    confirm = Parsed(required=True)
