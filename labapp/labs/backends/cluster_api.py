"""Requests to a cluster that is not ours: the one that hosts lab pods, or the one in a user's kubeconfig."""

import importlib
import json
import ssl
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import urllib3
import yaml

from graders.api import Api
from graders.messages import LabFault, say

RETRIES = urllib3.Retry(
    total=4,
    backoff_factor=0.25,
    status_forcelist=(429, 500, 502, 503, 504),
    respect_retry_after_header=False,  # `Api.exchange` does that, with a limit on the wait
    raise_on_status=False,
)
"""urllib3 repeats only the methods that are safe to repeat."""


class ClusterApi(Api):
    def __init__(self, kubeconfig: Path | None, timeout: float = 15) -> None:
        """With no file, it is for the cluster that this runs in."""
        super().__init__(timeout)
        client, config = (importlib.import_module(f"kubernetes.{part}") for part in ("client", "config"))  # slow
        self._settings = settings = client.Configuration(retries=RETRIES)
        try:
            if kubeconfig:
                config.load_kube_config(str(kubeconfig), client_configuration=settings, persist_config=False)
                _require_credentials(kubeconfig, settings)
            else:
                config.load_incluster_config(client_configuration=settings)
            self._client = client.ApiClient(settings)
        except (config.ConfigException, OSError, ValueError, ImportError) as error:
            raise LabFault(say("The cluster's credentials cannot be used: {cause}", cause=error)) from error
        if settings.verify_ssl and settings.ssl_ca_cert:
            # From Python 3.13 the default is VERIFY_X509_STRICT, which many clusters' authorities predate.
            lenient = urllib3.util.create_urllib3_context(verify_flags=ssl.VERIFY_X509_PARTIAL_CHAIN)
            self._client.rest_client.pool_manager.connection_pool_kw["ssl_context"] = lenient

    def close(self) -> None:
        self._client.close()

    def _send(self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> tuple[int, bytes, str]:
        credentials = {item["key"]: item["value"] for item in self._settings.auth_settings().values() if item["value"]}
        try:
            reply = self._client.call_api(
                method,
                self._settings.host + url,
                {**headers, **credentials},
                body and json.loads(body),
                _request_timeout=self._timeout,
            )
            data = reply.read()
        except (urllib3.exceptions.HTTPError, importlib.import_module("kubernetes.client").ApiException) as error:
            cause = getattr(error, "reason", None) or error
            raise LabFault(say("The cluster's API does not answer: {cause}.", cause=cause)) from error
        self._note_clock(reply.headers.get("Date"))
        return reply.status, data, reply.headers.get("Retry-After", "").strip()


def _require_credentials(kubeconfig: Path, settings: Any) -> None:
    """When an exec plugin fails, the client only logs it, and would go on to send requests as nobody."""
    plugins = [entry["user"].get("exec") for entry in yaml.safe_load(kubeconfig.read_text())["users"]]
    if any(plugins) and not (settings.api_key or settings.cert_file):
        raise ValueError(f"{next(filter(None, plugins))['command']} gave none")
