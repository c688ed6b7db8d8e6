"""Translation. Catalogs are `locale/<language>.po`, compiled when they are first used."""

import gettext
import io
from functools import cache
from pathlib import Path

from babel.dates import format_timedelta
from babel.messages import mofile, pofile
from flask import Flask, current_app, request

from graders.messages import Message

LOCALE = Path(__file__).with_name("locale")


@cache
def _catalogs(folder: Path) -> dict[str, gettext.NullTranslations]:
    catalogs = {"en": gettext.NullTranslations()}
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as source, io.BytesIO() as compiled:
            mofile.write_mo(compiled, pofile.read_po(source, locale=path.stem))
            compiled.seek(0)
            catalogs[path.stem] = gettext.GNUTranslations(compiled)
    return catalogs


def language() -> str:
    return request.accept_languages.best_match(_catalogs(current_app.config["LOCALE"]), default="en")


def _current() -> gettext.NullTranslations:
    return _catalogs(current_app.config["LOCALE"])[language()]


def translated(message: Message) -> str:
    return message.render(_current().gettext)


def install(app: Flask) -> None:
    app.config["LOCALE"] = LOCALE
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: _current().gettext(text),
        lambda one, many, count: _current().ngettext(one, many, count),
        newstyle=True,
    )
    app.jinja_env.globals["language"] = language
    app.jinja_env.filters["translated"] = translated
    app.jinja_env.filters["from_now"] = lambda gap: format_timedelta(gap, add_direction=True, locale=language())
