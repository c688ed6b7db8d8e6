"""Translation. Catalogs are `locale/<language>.po`, compiled when they are first used."""

import gettext
import io
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel import Locale
from babel.dates import format_timedelta
from babel.messages import mofile, pofile
from babel.numbers import format_decimal
from flask import Flask, current_app, request

from graders.messages import Message
from labapp import collation
from labapp.rounding import rounded

LOCALE = Path(__file__).with_name("locale")
COOKIE = "labapp-language"
_CATALOG = ContextVar[gettext.NullTranslations]("catalog")


@cache
def _catalogs(folder: Path) -> dict[str, gettext.NullTranslations]:
    catalogs = {"en": gettext.NullTranslations()}
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as source, io.BytesIO() as compiled:
            mofile.write_mo(compiled, pofile.read_po(source, locale=path.stem))
            compiled.seek(0)
            catalogs[path.stem] = gettext.GNUTranslations(compiled)
    return catalogs


def languages() -> list[str]:
    return list(_catalogs(current_app.config["LOCALE"]))


def language() -> str:
    return collation.LANGUAGE.get()


def choose_language() -> None:
    """The one chosen with the switch, or else the first of the browser's that there is. `ru-RU` is `ru`."""
    browsers = (tag.replace("_", "-").partition("-")[0].lower() for tag, weight in request.accept_languages if weight)
    chosen = next(tag for tag in (request.cookies.get(COOKIE), *browsers, "en") if tag and tag in languages())
    collation.LANGUAGE.set(chosen)
    _CATALOG.set(_catalogs(current_app.config["LOCALE"])[chosen])


def _forget(error: BaseException | None) -> None:
    collation.LANGUAGE.set("en")


def translated(message: Message) -> str:
    return message.render(_CATALOG.get().gettext)


def in_language(message: Message, tag: str) -> str:
    """Outside a request."""
    return message.render(_catalogs(LOCALE).get(tag, gettext.NullTranslations()).gettext)


def _figure(value: float | None, places: int = 2) -> str:
    return "–" if value is None else format_decimal(rounded(value, places), "0." + "#" * places, locale=language())


def _size(count: int) -> str:
    return f"{_figure(count / (1 << 30), 1)} GiB" if count >> 30 else f"{count >> 20} MiB"


def install(app: Flask) -> None:
    app.config["LOCALE"] = LOCALE
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: _CATALOG.get().gettext(text),
        lambda one, many, count: _CATALOG.get().ngettext(one, many, count),
        newstyle=True,
    )
    app.before_request(choose_language)
    app.teardown_request(_forget)
    app.jinja_env.globals.update(language=language, languages=languages, N_=str)
    app.jinja_env.filters.update(translated=translated, figure=_figure, size=_size)
    app.jinja_env.filters["own_name"] = lambda tag: str(Locale.parse(tag).display_name).capitalize()
    app.jinja_env.filters["from_now"] = lambda gap: format_timedelta(gap, add_direction=True, locale=language())
