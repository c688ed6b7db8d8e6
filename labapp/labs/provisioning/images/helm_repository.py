"""The labs' Helm repository: the charts beside this module, packaged by Helm itself."""

import shutil
from pathlib import Path

import yaml

from labapp.labs.provisioning.toolchain import system

SOURCES = Path(__file__).with_name("charts")


def build(folder: Path, root: Path) -> None:
    def helm(*arguments: object) -> None:
        system.run(root, "usr/local/bin/helm", *map(str, arguments))

    for name, releases in yaml.safe_load((SOURCES / "releases.yaml").read_text()).items():
        chart = shutil.copytree(SOURCES / name, folder / name)
        shutil.copy(SOURCES / "_helpers.tpl", chart / "templates")
        for version, app_version in releases.items():
            helm("package", chart, "--version", version, "--app-version", app_version, "--destination", folder)
        shutil.rmtree(chart)
    helm("repo", "index", folder)
    for file in folder.iterdir():
        file.chmod(0o644)
