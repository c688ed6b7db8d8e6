"""Times as a cohort's wall clock shows them."""

import zoneinfo
from datetime import UTC, datetime
from functools import cache

from graders.messages import Problem, say
from graders.text import clip, suggestion

from .models import Cohort


@cache
def zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


def zone_named(text: str) -> str:
    if found := next((name for name in zones() if name.casefold() == text.strip().casefold()), None):
        return found
    advice = suggestion(text, zones()) or say("Give one such as Europe/Berlin or UTC.")
    raise Problem(say('There is no time zone "{name}".', name=clip(text, 80)).then(advice))


def local(moment: datetime, cohort: Cohort) -> datetime:
    return moment.astimezone(zoneinfo.ZoneInfo(cohort.time_zone))


def stamp(moment: datetime | None, cohort: Cohort) -> str:
    return local(moment, cohort).strftime("%Y-%m-%d %H:%M %Z") if moment else "–"


def parse(text: str, cohort: Cohort, deadline: bool = False) -> datetime | None:
    """A deadline lasts to the end of its minute. Of a time that comes twice, the learner gets the better."""
    if not text.strip():
        return None
    try:
        wall = datetime.fromisoformat(text.strip()).replace(second=0, microsecond=0)
        if wall.tzinfo or not 2000 <= wall.year < 3000:
            raise ValueError
    except ValueError:
        raise Problem(say('"{text}" is not a date and time such as 2030-01-31 17:00.', text=clip(text, 80))) from None
    moment = wall.replace(tzinfo=zoneinfo.ZoneInfo(cohort.time_zone), fold=deadline).astimezone(UTC)
    if local(moment, cohort).replace(tzinfo=None) != wall:
        raise Problem(say("The clocks of {zone} skip {text}. Choose another time.", zone=cohort.time_zone, text=wall))
    return moment.replace(second=59, microsecond=999_999) if deadline else moment
