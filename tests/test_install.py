"""Outside the checkout, an installed copy has all that it needs."""

import os
import sys
import urllib.request
import zipfile

import pytest

from tests.support import ROOT, Server, run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=ROOT)
    return next(folder.iterdir())


def test_the_wheel_holds_every_file_of_the_product(wheel):
    with zipfile.ZipFile(wheel) as archive:
        held = {name.removeprefix("labapp/content/") for name in archive.namelist() if ".dist-info/" not in name}
    files = (path for part in ("labapp", "graders", "exercises", "quizzes") for path in (ROOT / part).rglob("*"))
    assert held == {str(path.relative_to(ROOT)) for path in files if path.is_file() and "__pycache__" not in path.parts}


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_and_grades(wheel, tmp_path, monkeypatch, source):
    """The newest dependencies that pyproject.toml allows are fetched, and not the pinned ones."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    run(python, "-m", "pip", "install", wheel if source == "wheel" else f"git+file://{ROOT}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "executable", str(python))
    assert str(tmp_path) in run(python, "-c", "import labapp; print(labapp.__file__)")
    server = Server(tmp_path / "data").start()
    try:
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
        paths = ("/courses/helm", "/quizzes/helm-quiz", "/exercises/canary", "/static/js/exam.js")
        for url in (server.link, *(server.url + path for path in paths)):
            with browser.open(url) as reply:
                assert len(reply.read()) > 1000
    finally:
        server.stop()
    script = ROOT / "exercises/probes/probes-three-ways/solutions/1-manifests.sh"
    env = {**os.environ, "LABAPP_DATA_DIR": str(tmp_path / "data")}
    assert "9 of 9 points" in run(python.with_name("labapp"), "try", "probes-three-ways", "--script", script, env=env)
