"""Checking an OpenID Connect ID token. An LTI launch is one too."""

import contextlib
import time
from typing import Any, NamedTuple

from graders.messages import Problem, say
from labapp import fields
from labapp.web import remote

ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"]
LEEWAY_SECONDS = 60
KEYS_KEPT_SECONDS, KEYS_FRESH_SECONDS = 600, 5


class IdToken(NamedTuple):
    claims: dict[str, Any]
    key_id: str | None


class IdTokens:
    def __init__(self) -> None:
        self._keys: dict[str, tuple[float, Any]] = {}

    def verified(self, token: str, keys_url: str, issuer: str, client_id: str, nonce: str) -> IdToken:
        from authlib.oidc.core import IDToken  # slow to load, and seldom needed
        from joserfc import errors

        try:
            decoded = self._decoded(token, keys_url, KEYS_KEPT_SECONDS) or self._decoded(
                token, keys_url, KEYS_FRESH_SECONDS
            )
            if decoded is None:
                raise Problem(say("The token's signature is not that of any key of {issuer}.", issuer=issuer))
            wanted = {"iss": {"values": [issuer]}, "aud": {"values": [client_id]}}
            claims = IDToken(decoded.claims, decoded.header, wanted, {"nonce": nonce, "client_id": client_id})  # type: ignore[arg-type]
            claims.validate(leeway=LEEWAY_SECONDS)
        except errors.ExpiredTokenError as error:
            raise Problem(
                say("The token has expired. If this happens again, check the clocks of both servers.")
            ) from error
        except (errors.JoseError, ValueError, TypeError, AttributeError, RecursionError) as error:
            raise Problem(say("The token is not valid: {cause}", cause=str(error)[:200])) from error
        if not (isinstance(subject := claims["sub"], str) and 0 < len(subject) <= 255 and subject.isprintable()):
            raise Problem(say("The token is not valid: {cause}", cause="sub"))
        return IdToken(dict(claims), decoded.header.get("kid"))

    def _decoded(self, token: str, keys_url: str, oldest: float) -> Any:
        """None if no key fits: the issuer may have changed its keys since they were fetched."""
        from joserfc import errors, jws, jwt

        if keys_url not in self._keys or time.monotonic() - self._keys[keys_url][0] > oldest:
            self._keys[keys_url] = time.monotonic(), _fetch_keys(keys_url)
        rules = jws.JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)  # providers add fields of their own
        try:
            return jwt.decode(token, self._keys[keys_url][1], registry=rules)
        except (errors.BadSignatureError, errors.InvalidKeyIdError):
            return None


def _fetch_keys(url: str) -> Any:
    """RFC 7517 says to ignore a key that cannot be read. The LTI standard's own example pads its numbers."""
    from joserfc import errors, jwk

    listed, keys = remote.call("GET", url).data.get("keys"), []
    for key in listed if isinstance(listed, list) else ():
        with contextlib.suppress(errors.JoseError, ValueError, TypeError, LookupError, AttributeError):
            keys.append(jwk.import_key(key | {name: key[name].rstrip("=") for name in ("n", "e") if name in key}))
    if not keys:
        raise remote.RemoteFailure(url, "the reply has no key that can be read")
    return jwk.KeySet(keys)


def text_claim(claims: Any, name: str) -> str:
    """Empty for whatever is missing or is not text."""
    return value if isinstance(claims, dict) and isinstance(value := claims.get(name), str) else ""


def name_in(claims: Any) -> str:
    name = text_claim(claims, "name") or f"{text_claim(claims, 'given_name')} {text_claim(claims, 'family_name')}"
    return fields.tidy(name)[: fields.MAX_NAME]
