"""Container images: in podman's store, in the lab's registry, and in archives."""

import json
import shlex
from collections.abc import Mapping

from graders.api import Json
from graders.messages import LabFault, say

from .session import MAX_OUTPUT, GradingSession

ABSENT = 3
_TYPES = (
    *("application/vnd.oci.image.manifest.v1+json", "application/vnd.oci.image.index.v1+json"),
    *(
        "application/vnd.docker.distribution.manifest.v2+json",
        "application/vnd.docker.distribution.manifest.list.v2+json",
    ),
)

# Each defines `config`, which prints the image's configuration, and `content`, which prints that and its layers.
_SOURCES = {
    "local": f"""
        podman image exists "$name" || {{ [ $? = 1 ] && exit {ABSENT}; exit 1; }}
        config() {{
          podman image inspect "$name" | jq '.[0] | {{config: .Config, rootfs: {{diff_ids: .RootFS.Layers}}}}'
        }}
        content() {{ podman save "$name"; }}""",
    "registry": f"""
        path=${{name#*/}}
        get() {{ curl -sSL -m 30 -H 'Accept: {",".join(_TYPES)}' "http://${{name%%/*}}/v2/${{path%:*}}/$1"; }}
        manifest=$(get "manifests/${{path##*:}}")
        if jq -e '.errors[0].code // "" | test("UNKNOWN$")' <<<"$manifest" >/dev/null; then exit {ABSENT}; fi
        if first=$(jq -er '.manifests[0].digest' <<<"$manifest"); then manifest=$(get "manifests/$first"); fi
        config() {{ get "blobs/$(jq -r .config.digest <<<"$manifest")"; }}
        content() {{
          for digest in $(jq -r '.config.digest, .layers[].digest' <<<"$manifest"); do
            get "blobs/$digest" | gzip -dcf
          done
        }}""",
}
_ARCHIVES = {
    "docker": """
        for config in $(tar xOf "$file" manifest.json | jq -r '.[].Config'); do tar xOf "$file" "$config"; done""",
    "oci": """
        blob() { tar xOf "$file" "blobs/${1/://}"; }
        for manifest in $(tar xOf "$file" index.json | jq -r '.manifests[].digest'); do
          blob "$(blob "$manifest" | jq -r .config.digest)"
        done""",
}


def _described(stored: Json) -> Json:
    """One format leaves an empty setting out, and another writes it."""
    config = stored.get("config") or {}
    return {
        "user": config.get("User") or "",
        "env": dict(entry.partition("=")[::2] for entry in config.get("Env") or ()),
        "entrypoint": config.get("Entrypoint") or [],
        "cmd": config.get("Cmd") or [],
        "workdir": config.get("WorkingDir") or "",
        "ports": sorted(config.get("ExposedPorts") or ()),
        "labels": config.get("Labels") or {},
        "layers": stored["rootfs"]["diff_ids"],
    }


def _from(session: GradingSession, name: str, where: str, command: str) -> str | None:
    ran = session.cluster.run(f"set -eo pipefail; name={shlex.quote(name)}{_SOURCES[where]}\n{command}", 120)
    if ran.status not in (0, ABSENT):
        raise LabFault(
            say("The grader could not read the image {name}: {cause}", name=name, cause=ran.stderr.strip()[-300:])
        )
    return None if ran.status else ran.stdout


def inspect(session: GradingSession, name: str, where: str) -> Json:
    printed = _from(session, name, where, "config")
    return {"image": printed and _described(json.loads(printed))}


def search(session: GradingSession, name: str, where: str, patterns: Mapping[str, str]) -> Json:
    """The names of the patterns that are found."""
    any_of, tests = shlex.quote("|".join(patterns.values())), []
    for label, pattern in patterns.items():
        tests.append(f'if grep -qE -e {shlex.quote(pattern)} <<<"$found"; then echo {shlex.quote(label)}; fi')
    command = "\n".join([f"found=$(content | {{ LC_ALL=C grep -aoE -e {any_of} || true; }} | sort -u)", *tests])
    return {"found": (_from(session, name, where, command) or "").splitlines()}


def archived(session: GradingSession, file: str, format: str) -> Json:
    ran = session.cluster.run(
        f'file={shlex.quote(file)}; [ -f "$file" ] || exit {ABSENT}; ({_ARCHIVES[format]}) | jq -s .'
    )
    configs = [] if ran.status else json.loads(ran.stdout)
    return {"exists": ran.status != ABSENT, "images": [_described(each) for each in configs if "rootfs" in each]}


def run(session: GradingSession, name: str, arguments: list[str]) -> Json:
    options = ["--rm", "--pull=never", "--network=none", f"--timeout={15 * session.cluster.patience}"]
    ran = session.cluster.run(shlex.join(["podman", "run", *options, name, *arguments]) + " </dev/null")
    return {"status": ran.status, "stdout": ran.stdout[:MAX_OUTPUT], "stderr": ran.stderr[:MAX_OUTPUT]}
