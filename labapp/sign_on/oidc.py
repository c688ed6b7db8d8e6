"""OpenID Connect's authorization code flow, with discovery and PKCE."""

import secrets
import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote_plus

from graders.messages import Problem, say
from labapp import fields
from labapp.school_settings import SignOnSettings, is_safe_address
from labapp.web import remote

from .id_tokens import IdTokens, name_in, text_claim
from .identities import Arrival

CALLBACK = "/sign-on/callback"
GOOGLE = "https://accounts.google.com"
KEPT_SECONDS = 600


class Provider:
    def __init__(self, settings: SignOnSettings, public_url: str, tokens: IdTokens) -> None:
        self.settings, self._tokens, self._callback = settings, tokens, public_url + CALLBACK
        self._found: tuple[float, dict[str, Any]] | None = None

    def configuration(self) -> dict[str, Any]:
        if self._found is None or time.monotonic() - self._found[0] > KEPT_SECONDS:
            url = self.settings.issuer.rstrip("/") + "/.well-known/openid-configuration"
            found = remote.call("GET", url).data
            if text_claim(found, "issuer").rstrip("/") != self.settings.issuer.rstrip("/"):
                raise remote.RemoteFailure(url, f"it calls itself {text_claim(found, 'issuer')!r}")
            for name in ("authorization_endpoint", "token_endpoint", "jwks_uri"):
                if not is_safe_address(text_claim(found, name)):
                    raise remote.RemoteFailure(url, f"its {name} is missing, or does not begin with https://")
            self._found = time.monotonic(), found
        return self._found[1]

    def begin(self) -> tuple[str, dict[str, str]]:
        """Where to send the browser, and what it must keep until it is back."""
        from authlib.oauth2.client import OAuth2Client  # slow to load, and seldom needed

        kept = {name: secrets.token_urlsafe(33) for name in ("state", "nonce", "code_verifier")}
        options: dict[str, Any] = {
            "scope": self.settings.scopes,
            "redirect_uri": self._callback,
            "code_challenge_method": "S256",
        }
        client = OAuth2Client(None, self.settings.client_id, **options)
        return client.create_authorization_url(self.configuration()["authorization_endpoint"], **kept)[0], kept

    def finish(self, reply: Mapping[str, str], kept: Mapping[str, str]) -> Arrival:
        found = self.configuration()
        names_itself = found.get("authorization_response_iss_parameter_supported") or "iss" in reply
        if names_itself and reply.get("iss") != found["issuer"]:
            raise Problem(say("{name} did not sign you in: {cause}", name=self.settings.name, cause="iss"))
        if "error" in reply:
            cause = fields.tidy(reply.get("error_description") or reply["error"])[:200]
            raise Problem(say("{name} did not sign you in: {cause}", name=self.settings.name, cause=cause))
        tokens = self._exchange(reply.get("code", ""), kept["code_verifier"])
        claims = self._tokens.verified(
            text_claim(tokens, "id_token"), found["jwks_uri"], found["issuer"], self.settings.client_id, kept["nonce"]
        ).claims
        incomplete = "email" not in claims or (self.settings.role_claim and self._roles(claims) is None)
        if incomplete and (url := text_claim(found, "userinfo_endpoint")):
            more = remote.call(
                "GET", url, headers={"Authorization": f"Bearer {text_claim(tokens, 'access_token')}"}
            ).data
            if more.get("sub") != claims["sub"]:
                raise remote.RemoteFailure(url, "it describes another user")
            proved = {"email_verified": claims.get("email_verified")} if "email" in claims else {}
            claims = more | claims | proved
        return self._arrival(claims)

    def _exchange(self, code: str, verifier: str) -> Any:
        found, client, secret = self.configuration(), self.settings.client_id, self.settings.client_secret
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": self._callback,
            "code_verifier": verifier,
        }
        methods = found.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
        if secret and "client_secret_basic" in methods:
            return remote.call(
                "POST", found["token_endpoint"], data=form, auth=(quote_plus(client), quote_plus(secret))
            ).data
        return remote.call(
            "POST", found["token_endpoint"], data=form | {"client_id": client, "client_secret": secret or None}
        ).data

    def _roles(self, claims: Any) -> list[Any] | None:
        """A claim's own name may have dots, as an address does. Otherwise they lead into it."""
        name = self.settings.role_claim
        for part in [name] if name in claims else name.split("."):
            claims = claims.get(part) if isinstance(claims, dict) else None
        return claims if claims is None or isinstance(claims, list) else [claims]

    def _arrival(self, claims: dict[str, Any]) -> Arrival:
        settings, email = self.settings, fields.email_or_none(text_claim(claims, "email")) or ""
        verified = claims.get("email_verified")
        proved = bool(email) and (
            verified is True or verified == "true" or (verified is None and settings.trusts_email)
        )
        # At Google a personal account can have a school's address. Only the school's own accounts have "hd".
        personal = settings.issuer.rstrip("/") == GOOGLE and not claims.get("hd")
        if settings.domains and (personal or not proved or email.rpartition("@")[2] not in settings.domains):
            text = say("Only a verified address at {domains} can sign in here.", domains=", ".join(settings.domains))
            raise Problem(text)
        teaches = (
            any(role in settings.instructor_values for role in self._roles(claims) or ())
            if settings.role_claim
            else None
        )
        return Arrival(
            f"oidc:{settings.issuer.rstrip('/')}", settings.name, claims["sub"], name_in(claims), email, proved, teaches
        )
