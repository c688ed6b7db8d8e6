from typing import Any


def init_shares_the_site(look: Any) -> str | None:
    app, name = look.values["app"], look.values["init"]
    deployment = next((item for item in look.objects("deployments") if item["metadata"]["name"] == app), None)
    if deployment is None:
        return f"There is no Deployment {app}."
    pod = deployment["spec"]["template"]["spec"]
    init = next((container for container in pod.get("initContainers", []) if container["name"] == name), None)
    if init is None:
        return f"The pod template of {app} has no init container {name}."
    if init.get("restartPolicy") == "Always":
        return f"With `restartPolicy: Always`, {name} is a sidecar, and web does not wait for it to finish."
    empty = {volume["name"] for volume in pod.get("volumes", []) if "emptyDir" in volume}
    mounts = [mount for each in pod["containers"] if each["name"] == "web" for mount in each.get("volumeMounts", [])]
    site = empty & {mount["name"] for mount in mounts if mount["mountPath"] in ("/www", "/www/index.html")}
    if not site:
        return "Container web has no emptyDir mounted at /www."
    if not site & {mount["name"] for mount in init.get("volumeMounts", [])}:
        return f"Init container {name} does not mount the volume that web has at /www, so what it writes is lost."
    return None
