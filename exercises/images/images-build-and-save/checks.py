import json
from typing import Any

FOLDER = "images-build-and-save"
SETTINGS = "Env", "Entrypoint", "Cmd", "User"

# Each prints the configuration of every image in the archive $file.
READERS = {
    "Docker's format": """
for config in $(tar xOf "$file" manifest.json | jq -r '.[].Config'); do tar xOf "$file" "$config"; done
""",
    "the OCI format": """
blob() { tar xOf "$file" "blobs/${1/://}"; }
for manifest in $(tar xOf "$file" index.json | jq -r '.manifests[].digest'); do
  blob "$(blob "$manifest" | jq -r .config.digest)"
done
""",
}


def _name(look: Any, tag: str = "version") -> str:
    return f"{look.values['image']}:{look.values[tag]}"


def _inspected(look: Any, name: str) -> dict[str, Any] | None:
    ran = look.run(f"podman image inspect {name}")
    if ran.status and "image not known" not in ran.stderr:
        look.fault(f"podman could not read its images: {ran.stderr[-300:]}")
    return None if ran.status else json.loads(ran.stdout)[0]


def _tried(look: Any) -> Any:
    return look.run(f"podman run --rm --pull=never --network=none --timeout=15 {_name(look)} </dev/null")


def runs_the_script(look: Any) -> str | None:
    name = _name(look)
    if not _inspected(look, name):
        return f"There is no image {name}. See `podman images`."
    ran = _tried(look)
    if ran.status or f"station {look.values['station']}" not in ran.stdout:
        said = " ".join((ran.stdout + ran.stderr).replace("`", "'").split())[-200:]
        printed = f"printed `{said}`" if said else "printed nothing"
        return f"`podman run --rm {name}` {printed}, and exited with {ran.status}. It should print the script's report."
    return None


def has_the_settings(look: Any) -> str | None:
    image, region, uid = _inspected(look, _name(look)), look.values["region"], look.values["uid"]
    if not image or f"REGION={region}" not in image["Config"].get("Env", []):
        return f"The image's environment has no `REGION={region}`. See `podman image inspect {_name(look)}`."
    if f"by user {uid}." not in _tried(look).stdout:
        return f"The script does not run as user {uid}. See `podman run --rm {_name(look)}`."
    return None


def has_the_alias(look: Any) -> str | None:
    name, alias = _name(look), _name(look, "alias")
    image, other = _inspected(look, name), _inspected(look, alias)
    if not (image and other):
        return f"There is no image {alias}. See `podman images`."
    if image["Id"] != other["Id"]:
        return f"{alias} and {name} are different images. A name stays with the old image when you build again."
    return None


def _settings(config: dict[str, Any]) -> list[Any]:
    """One format leaves an empty setting out, and the other writes it."""
    return [config.get(key) or None for key in SETTINGS]


def _saved(look: Any, file: str, wanted: str) -> str | None:
    path, image = f"{FOLDER}/{file}", _inspected(look, _name(look))
    ran = look.run(f"file={path}; [ -f $file ] || exit 3; ({READERS[wanted]}) | jq -s .")
    if ran.status == 3:
        return f"There is no file {path}."
    if not (configs := [] if ran.status else json.loads(ran.stdout)):
        return f"{path} is not an image archive in {wanted}. See what it holds with `tar tf {path}`."
    # The id changes with the format, so the layers and the settings are compared.
    for config in configs if image else ():
        same_layers = config["rootfs"]["diff_ids"] == image["RootFS"]["Layers"]
        if same_layers and _settings(config["config"]) == _settings(image["Config"]):
            return None
    return f"The image in {path} is not {_name(look)} as it is now. Remove the file, and save the image again."


def saved_for_docker(look: Any) -> str | None:
    return _saved(look, "docker.tar", "Docker's format")


def saved_as_oci(look: Any) -> str | None:
    return _saved(look, "oci.tar", "the OCI format")
