from typing import Any


def _claim_at_data(pod: dict[str, Any]) -> str | None:
    mounts = pod["spec"]["containers"][0].get("volumeMounts", [])
    names = {mount["name"] for mount in mounts if mount["mountPath"] == "/data"}
    volume = next((volume for volume in pod["spec"].get("volumes", []) if volume["name"] in names), {})
    return volume.get("persistentVolumeClaim", {}).get("claimName")


def own_claims(look: Any) -> str | None:
    store, size = look.values["store"], look.values["size"]
    pods = {pod["metadata"]["name"]: pod for pod in look.objects("pods")}
    claims = {claim["metadata"]["name"]: claim for claim in look.objects("persistentvolumeclaims")}
    used = set()
    for name in (f"{store}-0", f"{store}-1"):
        if name not in pods:
            return f"There is no pod {name}."
        if (claim := _claim_at_data(pods[name])) not in claims:
            return f"What pod {name} has at /data would not outlast the pod. Look at its volumes and mounts."
        if claim in used:
            return f"Both pods use the claim {claim}."
        used.add(claim)
        asked = claims[claim]["spec"]["resources"]["requests"]["storage"]
        if look.quantity(asked) < look.quantity(size):
            return f"Claim {claim} asks for {asked}, which is less than {size}. An old claim stays until it is deleted."
    return None
