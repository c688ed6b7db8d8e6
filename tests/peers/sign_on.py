"""The npm package oidc-provider, which is a certified OpenID provider."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import requests

from labapp.labs.provisioning.toolchain.cache import Entry
from labapp.settings import Settings
from tests import conda_forge
from tests.support import free_port, run

SOURCE = Path(__file__).with_name("oidc")


class OpenIdProvider:
    def __init__(self, folder, public_url):
        programs = conda_forge.programs("nodejs=22")
        env = {**os.environ, "PATH": f"{programs}:{os.environ['PATH']}"}

        def install(target):
            shutil.copytree(SOURCE, target, dirs_exist_ok=True)
            run("npm", "ci", "--ignore-scripts", "--no-audit", cwd=target, env=env)

        sources = "".join(path.read_text() for path in sorted(SOURCE.glob("p*")))
        installed = Entry.named(Settings.from_env().cache_dir, "oidc_provider", extra=sources).ensure(install)
        self._accounts, port = folder / "accounts.json", free_port()
        command = [
            programs / "node",
            installed / "provider.js",
            str(port),
            f"{public_url}/sign-on/callback",
            self._accounts,
        ]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert "listening\n" in self._process.stdout
        self.url = f"http://127.0.0.1:{port}"
        self.env = {
            "LABAPP_OIDC_ISSUER": self.url,
            "LABAPP_OIDC_CLIENT_ID": "lab",
            "LABAPP_OIDC_CLIENT_SECRET": "s3cret:+/",
        }

    def knows(self, subject, **claims):
        self._accounts.write_text(json.dumps({subject: claims}))

    def sign_in(self, url, subject):
        """Through its pages, as a browser would. Returns the address that it sends the browser back to."""
        with requests.Session() as browser:
            while url.startswith(self.url):
                page = browser.get(url, allow_redirects=False)
                if prompt := re.search(r'name="prompt" value="(\w+)"', page.text):
                    form = {"prompt": prompt[1], "login": subject, "password": "any"}
                    page = browser.post(url, form, allow_redirects=False)
                url = requests.compat.urljoin(url, page.headers["Location"])
        return url

    def close(self):
        self._process.kill()
        self._process.communicate()
