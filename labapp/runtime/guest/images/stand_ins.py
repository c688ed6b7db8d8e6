"""Reads the store of stand-in images. `provisioning.images.store` writes it."""

import json
import os
from collections.abc import Callable
from typing import Any, BinaryIO

from labapp.runtime.protocol.registry import config_and_manifest, digest_of, recipe_file, tags_file


class StandIns:
    def __init__(self, store: str, build: Callable[[str], None]) -> None:
        """`build` returns once a recipe is in the store, or raises a refusal."""
        self._store, self._build = store, build
        self._served: dict[str, bytes] = {}
        """Configs and manifests, by digest."""

    def _read(self, name: str) -> Any:
        try:
            with open(f"{self._store}/{name}") as file:
                return json.load(file)
        except OSError:  # there is none, or its name is too long for one
            return {}

    def names(self) -> dict[str, Any]:
        """`offered` and `lacking` repositories, and the prefixes of other registries' `copies`."""
        return dict(self._read("names.json"))

    def original(self, repository: str) -> str:
        for prefix, other in self.names()["copies"].items():
            if repository == prefix or (prefix.endswith("/") and repository.startswith(prefix)):
                repository = other + repository.removeprefix(prefix)
                break
        official = repository.startswith("docker.io/") and repository.count("/") == 1
        return repository.replace("/", "/library/") if official else repository

    def tags(self, repository: str) -> dict[str, str]:
        return dict(self._read(tags_file(self.original(repository))))

    def layer(self, digest: str) -> BinaryIO | None:
        path = f"{self._store}/blobs/{digest}"
        return open(path, "rb") if os.path.isfile(path) else None

    def document(self, repository: str, reference: str) -> bytes | None:
        """A manifest by its tag or digest, or a config by its digest."""
        if reference.startswith("sha256:"):
            return self._served.get(reference) or self._search(repository, reference)
        if not (name := self.tags(repository).get(reference)):
            return None
        if not os.path.exists(f"{self._store}/{recipe_file(name)}"):
            self._build(name)
        config, manifest = config_and_manifest(self._read(recipe_file(name)), f"{repository}:{reference}")
        self._served |= {digest_of(config): config, digest_of(manifest): manifest}
        return manifest

    def _search(self, repository: str, digest: str) -> bytes | None:
        """The digest may have been noted in another lab."""
        tags = self.tags(repository)
        recipes = {name: self._read(recipe_file(name)) for name in set(tags.values())}
        for tag, name in tags.items():
            for document in config_and_manifest(recipes[name], f"{repository}:{tag}") if recipes[name] else ():
                if digest_of(document) == digest:
                    return document
        return None
