"""The settings for a school's mail server and its sign-on provider. Each is off until it is set."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.utils import parseaddr
from typing import Self
from urllib.parse import unquote, urlsplit

from graders.messages import Problem

_SMTP_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}


class BadSetting(Problem):
    pass


def is_safe_address(url: str) -> bool:
    """Tokens and grades go to it, so it has TLS unless it is on this machine."""
    return bool(
        re.fullmatch(
            r"(https://[\w.-]+|http://(localhost|127(\.\d+){3}|\[::1\]))(:\d{1,5})?([/?][!-~]*)?", url, re.ASCII
        )
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


@dataclass(frozen=True)
class MailSettings:
    scheme: str
    host: str
    port: int
    sender: str
    sender_name: str = ""
    user: str = ""
    password: str = field(default="", repr=False)

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> Self | None:
        if not (text := env.get("LABAPP_SMTP_URL", "").strip()):
            return None
        shape = BadSetting("LABAPP_SMTP_URL must look like smtp://USER:PASSWORD@HOST:587, or begin with smtps://.")
        try:
            url = urlsplit(text)
            port = url.port or _SMTP_PORTS[url.scheme]
        except (ValueError, KeyError):
            raise shape from None
        if url.scheme not in _SMTP_PORTS or not url.hostname or url.path.strip("/") or url.query or url.fragment:
            raise shape
        if url.scheme == "smtp+plain" and url.username:
            raise BadSetting("LABAPP_SMTP_URL has a password, which is not sent without TLS. Use smtp:// or smtps://.")
        name, address = parseaddr(env.get("LABAPP_MAIL_FROM", ""))
        if not re.fullmatch(r"[!-?A-~]+@[\w.-]+", address, re.ASCII):
            raise BadSetting('Mail needs LABAPP_MAIL_FROM, such as "CKAD Lab <lab@example.org>".')
        return cls(
            url.scheme, url.hostname, port, address, name, unquote(url.username or ""), unquote(url.password or "")
        )


@dataclass(frozen=True)
class SignOnSettings:
    issuer: str
    client_id: str
    client_secret: str = field(default="", repr=False)
    name: str = ""
    scopes: str = "openid email profile"
    domains: tuple[str, ...] = ()
    trusts_email: bool = False
    role_claim: str = ""
    instructor_values: tuple[str, ...] = ()

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> Self | None:
        def text(name: str) -> str:
            return env.get(name, "").strip()

        if not (issuer := text("LABAPP_OIDC_ISSUER")):
            return None
        if not is_safe_address(issuer):
            raise BadSetting(f"LABAPP_OIDC_ISSUER must be an address that begins with https://, not {issuer!r}.")
        if not text("LABAPP_OIDC_CLIENT_ID"):
            raise BadSetting("Sign-on needs LABAPP_OIDC_CLIENT_ID.")
        if bool(text("LABAPP_OIDC_ROLE_CLAIM")) != bool(text("LABAPP_OIDC_INSTRUCTOR_VALUES")):
            raise BadSetting("Set both LABAPP_OIDC_ROLE_CLAIM and LABAPP_OIDC_INSTRUCTOR_VALUES, or neither.")
        if (trusts := text("LABAPP_OIDC_TRUST_EMAIL") or "no") not in ("no", "yes"):
            raise BadSetting(f"LABAPP_OIDC_TRUST_EMAIL must be no or yes, not {trusts!r}.")
        return cls(
            issuer,
            text("LABAPP_OIDC_CLIENT_ID"),
            text("LABAPP_OIDC_CLIENT_SECRET"),
            text("LABAPP_OIDC_NAME") or str(urlsplit(issuer).hostname),
            " ".join(dict.fromkeys([*cls.scopes.split(), *text("LABAPP_OIDC_SCOPES").replace(",", " ").split()])),
            tuple(domain.lstrip("@").lower() for domain in _words(text("LABAPP_OIDC_DOMAINS").replace(" ", ","))),
            trusts == "yes",
            text("LABAPP_OIDC_ROLE_CLAIM"),
            _words(text("LABAPP_OIDC_INSTRUCTOR_VALUES")),
        )
