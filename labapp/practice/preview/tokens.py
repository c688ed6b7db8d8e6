"""A token lets a browser ask one host and port of one lab, for a few minutes. A sandboxed page sends no cookie."""

import base64
import hashlib
import json
import time
from dataclasses import astuple, dataclass, field, replace

from cryptography.fernet import Fernet, InvalidToken

from .client import Address

PREFIX = "/preview/"
MINUTES = 10


@dataclass(frozen=True)
class Grant:
    session_key: str
    """Its owner's, so that it ends with their sessions."""
    lab_id: str
    address: Address
    issued: int = field(default_factory=lambda: int(time.time()))


class PreviewTokens:
    def __init__(self, secret: str) -> None:
        self._cipher = Fernet(base64.urlsafe_b64encode(hashlib.sha256(f"preview {secret}".encode()).digest()))

    def path(self, grant: Grant) -> str:
        """On this site."""
        fields = [grant.session_key, grant.lab_id, astuple(replace(grant.address, target="/")), grant.issued]
        return (
            PREFIX
            + self._cipher.encrypt_at_time(json.dumps(fields).encode(), grant.issued).decode()
            + grant.address.target
        )

    def read(self, token: str) -> Grant | None:
        try:
            session_key, lab_id, address, issued = json.loads(self._cipher.decrypt(token.encode(), MINUTES * 60))
        except InvalidToken:
            return None
        return Grant(session_key, lab_id, Address(*address), issued)
