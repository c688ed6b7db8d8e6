import re
import shlex


def _unready(look):
    return [
        pod
        for pod in look.objects("pods")
        if pod["metadata"].get("labels", {}).get("app") == "catalog" and "deletionTimestamp" not in pod["metadata"]
        if not all(container["ready"] for container in pod["status"].get("containerStatuses", []))
    ]


def not_restarted(look):
    for pod in _unready(look):
        name, address = pod["metadata"]["name"], shlex.quote(pod["status"].get("podIP", ""))
        if look.run(f"curl -s -m 20 -o /dev/null -w '%{{http_code}}' {address}:8080/readyz").stdout != "503":
            return f"Pod {name} is not Ready, but it is not in its reloading state either."
        if any(container["restartCount"] for container in pod["status"]["containerStatuses"]):
            return f"Pod {name} has been restarted. Delete it, and make its replacement unready without a restart."
    return None


def names_the_address(look):
    given = set(re.findall(r"\d+\.\d+\.\d+\.\d+", look.file("unready.txt")))
    if given != {pod["status"].get("podIP") for pod in _unready(look)}:
        return "unready.txt should hold one address: the one whose endpoint has `ready: false`."
    return None
