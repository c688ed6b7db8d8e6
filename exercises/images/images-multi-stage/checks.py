from typing import Any

# Prints whichever of the patterns are found in the layers and the configuration of an image in the registry.
# Exits with 3 if there is no such image.
SEARCH = """
set -eo pipefail
types=application/vnd.oci.image.manifest.v1+json,application/vnd.oci.image.index.v1+json
types+=,application/vnd.docker.distribution.manifest.v2+json,application/vnd.docker.distribution.manifest.list.v2+json
get() { curl -sSL -m 30 -H "Accept: $types" "http://registry.lab.test/v2/$repository/$1"; }
manifest=$(get "manifests/$tag")
if jq -e '.errors[0].code // "" | test("UNKNOWN$")' <<<"$manifest" >/dev/null; then exit 3; fi
if first=$(jq -er '.manifests[0].digest' <<<"$manifest"); then manifest=$(get "manifests/$first"); fi
for digest in $(jq -r '.config.digest, .layers[].digest' <<<"$manifest"); do
  get "blobs/$digest" | gzip -dcf | { LC_ALL=C grep -aoE "$patterns" || true; }
done
"""


def _found(look: Any) -> str | None:
    values = look.values
    patterns = f"{values['key']}|{values['recipe']}|^Signature [0-9a-f]{{16}}"
    repository = values["repository"].partition("/")[2]
    ran = look.run(f"repository={repository} tag={values['version']} patterns='{patterns}'{SEARCH}")
    if ran.status not in (0, 3):
        look.fault(f"The registry could not be read: {ran.stderr[-300:]}")
    return None if ran.status else ran.stdout


def has_the_page(look: Any) -> str | None:
    name = f"{look.values['repository']}:{look.values['version']}"
    if (found := _found(look)) is None:
        return f"The registry has no {name}. An image stays in your shell until it is pushed."
    if "Signature" not in found:
        return f"No layer of {name} holds the page that build.sh writes."
    return None


def leaks_nothing(look: Any) -> str | None:
    found, files = _found(look) or "", {"key": "signing.key", "recipe": "build.sh"}
    if leaked := [file for value, file in files.items() if look.values[value] in found]:
        return (
            f"Anyone who pulls the image from the registry can still read {' and '.join(leaked)}. "
            "See which layers it has with `podman history`, and push again after each build."
        )
    return None
