from typing import Any

NAMES = "sun mon tue wed thu fri sat", "- jan feb mar apr may jun jul aug sep oct nov dec"
NUMBERS = {name: number for names in NAMES for number, name in enumerate(names.split())}
RANGES = (0, 59), (0, 23), (1, 31), (1, 12), (0, 6)
WORK = "image", "commandLine", "workingDir", "env", "envFrom", "volumeMounts"


def _named(look: Any, kind: str, name: str) -> dict[str, Any] | None:
    return next((item for item in look.objects(kind) if item["metadata"]["name"] == name), None)


def _expanded(field: str, lowest: int, highest: int) -> set[int]:
    """The API has validated the field, so it needs only to be read."""
    found: set[int] = set()
    for part in filter(None, field.lower().split(",")):
        span, _, step = part.partition("/")
        words = [str(lowest), str(highest)] if span[0] in "*?" else span.split("-")
        ends = [NUMBERS[word] if word in NUMBERS else int(word) for word in words]
        last = highest if step and len(ends) == 1 else ends[-1]
        found.update(range(ends[0], last + 1, int(step or 1)))
    return found


def is_due_on_time(look: Any) -> str | None:
    if not (cronjob := _named(look, "cronjobs", look.values["cronjob"])):
        return f"There is no CronJob {look.values['cronjob']}."
    schedule = cronjob["spec"]["schedule"]
    if len(fields := schedule.split()) != len(RANGES):
        return f"The schedule is `{schedule}`, which cannot name that time of day."
    minutes, hours, days, months, weekdays = (_expanded(f, *ends) for f, ends in zip(fields, RANGES, strict=True))
    if (minutes, hours) != ({look.values["minute"]}, {look.values["hour"]}):
        return f"The schedule is `{schedule}`, which is not that time of day."
    # Unless the day of the month is a wildcard, a run is due when either of the two day fields matches.
    if fields[2][0] not in "*?" or (len(days), len(months), weekdays) != (31, 12, {1, 2, 3, 4, 5}):
        return f"The schedule is `{schedule}`: the right time, on the wrong days."
    return None


def _work(job_spec: dict[str, Any]) -> list[Any]:
    pod = job_spec["template"]["spec"]
    containers = (*pod.get("initContainers", []), *pod["containers"])
    return [pod.get("volumes"), *([container.get(field) for field in WORK] for container in containers)]


def runs_alike(look: Any) -> str | None:
    name, trial = look.values["cronjob"], look.values["trial"]
    cronjob, job = _named(look, "cronjobs", name), _named(look, "jobs", trial)
    if not (cronjob and job):
        return f"CronJob {name} and Job {trial} must both exist."
    if _work(cronjob["spec"]["jobTemplate"]["spec"]) != _work(job["spec"]):
        return (
            f"Job {trial} and the template of CronJob {name} differ in their containers or volumes. "
            "Mend the CronJob, and then make the Job from it again."
        )
    return None
