from typing import Any

WORK = "image", "commandLine", "workingDir", "env", "envFrom", "volumeMounts"


def _named(look: Any, kind: str, name: str) -> dict[str, Any] | None:
    return next((item for item in look.objects(kind) if item["metadata"]["name"] == name), None)


def _work(job_spec: dict[str, Any]) -> dict[str, Any]:
    pod = job_spec["template"]["spec"]
    containers = (*pod.get("initContainers", []), *pod["containers"])
    return {"volumes": pod.get("volumes")} | {field: [each.get(field) for each in containers] for field in WORK}


def runs_alike(look: Any) -> str | None:
    name, trial = look.values["cronjob"], look.values["trial"]
    cronjob, job = _named(look, "cronjobs", name), _named(look, "jobs", trial)
    if not (cronjob and job):
        return f"CronJob {name} and Job {trial} must both exist."
    scheduled, tried = _work(cronjob["spec"]["jobTemplate"]["spec"]), _work(job["spec"])
    if different := [field for field in scheduled if scheduled[field] != tried[field]]:
        field = different[0].replace("commandLine", "command")
        return (
            f"`{field}` is different in Job {trial} and in the template of CronJob {name}. "
            "Fix the CronJob, and then create the Job from it again. "
            f"Look with: `kubectl -n {look.values['ns']} get job/{trial} cronjob/{name} -o yaml`"
        )
    return None
