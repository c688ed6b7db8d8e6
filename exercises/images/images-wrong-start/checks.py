import json
from typing import Any

# Prints the configuration of the image that the registry has under this tag, or exits with 3 if it has none.
CONFIGURATION = """
set -eo pipefail
types=application/vnd.oci.image.manifest.v1+json,application/vnd.oci.image.index.v1+json
types+=,application/vnd.docker.distribution.manifest.v2+json,application/vnd.docker.distribution.manifest.list.v2+json
get() { curl -sSL -m 30 -H "Accept: $types" "http://registry.lab.test/v2/$repository/$1"; }
manifest=$(get manifests/1.1)
if jq -e '.errors[0].code // "" | test("UNKNOWN$")' <<<"$manifest" >/dev/null; then exit 3; fi
if first=$(jq -er '.manifests[0].digest' <<<"$manifest"); then manifest=$(get "manifests/$first"); fi
get "blobs/$(jq -r .config.digest <<<"$manifest")" | jq .config
"""


def _published(look: Any) -> dict[str, Any] | None:
    ran = look.run(f"repository={look.values['repository'].partition('/')[2]}{CONFIGURATION}")
    if ran.status not in (0, 3):
        look.fault(f"The registry could not be read: {ran.stderr[-300:]}")
    return None if ran.status else json.loads(ran.stdout) or {}


def _missing(look: Any) -> str:
    return f"The registry has no {look.values['repository']}:1.1. An image stays in your shell until it is pushed."


def has_the_user(look: Any) -> str | None:
    if (config := _published(look)) is None:
        return _missing(look)
    user = config.get("User", "").partition(":")[0] or "root"
    if user != str(look.values["uid"]):
        return f"Version 1.1 in the registry gives its user as `{user}`. Read the events of the pod that cannot start."
    return None


def passes_arguments(look: Any) -> str | None:
    if (config := _published(look)) is None:
        return _missing(look)
    entrypoint, default = config.get("Entrypoint") or [], config.get("Cmd") or []
    found = f"Version 1.1 in the registry has the entrypoint `{json.dumps(entrypoint)}`"
    if not entrypoint or (entrypoint[1:2] == ["-c"] and "$" not in "".join(entrypoint[2:3])):
        return f"{found}, so arguments do not reach the script."
    if default != ["hello"]:
        return f"{found}, and its default arguments are `{json.dumps(default)}`."
    return None
