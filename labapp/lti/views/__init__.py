from flask import Flask
from flask_wtf.csrf import CSRFProtect

from . import cohort, entering, from_platform


def install(app: Flask, csrf: CSRFProtect) -> None:
    for views in (from_platform, entering, cohort):
        app.register_blueprint(views.blueprint)
    csrf.exempt(from_platform.blueprint)
