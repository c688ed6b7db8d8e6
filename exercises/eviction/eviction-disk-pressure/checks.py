def data_is_bounded(look):
    name = look.values["apps"][0]
    spec = next(item for item in look.objects("deployments") if item["metadata"]["name"] == name)["spec"]["template"][
        "spec"
    ]
    volumes = {volume["name"]: volume for volume in spec.get("volumes", [])}
    mounts = {mount["mountPath"]: volumes[mount["name"]] for mount in spec["containers"][0].get("volumeMounts", [])}
    if any("hostPath" in volume for volume in volumes.values()):
        return f"Deployment {name} still has a hostPath volume."
    if "emptyDir" not in mounts.get("/data", {}):
        return f"Deployment {name} has no emptyDir mounted at /data."
    limit = mounts["/data"]["emptyDir"].get("sizeLimit", "0")
    if not 0 < look.quantity(limit) <= look.quantity("64Mi"):
        return "The emptyDir at /data needs a sizeLimit, of at most 64Mi."
    return None
