"""Keys and certificates, new for each lab."""

import base64
import datetime
import ipaddress
import json
from collections.abc import Sequence
from dataclasses import dataclass

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

Key = ec.EllipticCurvePrivateKey


@dataclass(frozen=True)
class Identity:
    certificate: str
    key: str

    @property
    def bundle(self) -> str:
        return self.certificate + self.key


def _new_key() -> Key:
    return ec.generate_private_key(ec.SECP256R1())


def _pem(key: Key) -> str:
    form = serialization.PrivateFormat.TraditionalOpenSSL
    return key.private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


def new_signing_key() -> str:
    return _pem(_new_key())


def _name(user: str, group: str = "") -> x509.Name:
    parts = [x509.NameAttribute(NameOID.ORGANIZATION_NAME, group)] if group else []
    return x509.Name([*parts, x509.NameAttribute(NameOID.COMMON_NAME, user)])


class Authority:
    def __init__(self, name: str) -> None:
        self._key, self._name = _new_key(), _name(name)
        usage = x509.KeyUsage(True, False, False, False, False, True, True, False, False)
        self.identity = self._sign(self._name, self._key, [x509.BasicConstraints(ca=True, path_length=None), usage])

    def issue(self, user: str, group: str = "", addresses: Sequence[str] = (), hosts: Sequence[str] = ()) -> Identity:
        """A client's identity, which is a server's too when it is given addresses."""
        uses = [ExtendedKeyUsageOID.CLIENT_AUTH, *([ExtendedKeyUsageOID.SERVER_AUTH] if addresses else [])]
        extensions: list[x509.ExtensionType] = [x509.ExtendedKeyUsage(uses)]
        if addresses:
            names = [*map(x509.DNSName, hosts), *(x509.IPAddress(ipaddress.ip_address(a)) for a in addresses)]
            extensions.append(x509.SubjectAlternativeName(names))
        return self._sign(_name(user, group), _new_key(), extensions)

    def _sign(self, subject: x509.Name, key: Key, extensions: list[x509.ExtensionType]) -> Identity:
        now = datetime.datetime.now(datetime.UTC)
        builder = x509.CertificateBuilder(
            issuer_name=self._name,
            subject_name=subject,
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=now - datetime.timedelta(days=1),
            not_valid_after=now + datetime.timedelta(days=365),
        )
        key_ids = [
            x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()),
        ]
        for extension in (*extensions, *key_ids):
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        certificate = builder.sign(self._key, hashes.SHA256())
        return Identity(certificate.public_bytes(serialization.Encoding.PEM).decode(), _pem(key))

    def kubeconfig(self, server: str, user: str, group: str = "") -> str:
        def encoded(text: str) -> str:
            return base64.b64encode(text.encode()).decode()

        identity = self.issue(user, group)
        cluster = {"server": server, "certificate-authority-data": encoded(self.identity.certificate)}
        secret = {"client-certificate-data": encoded(identity.certificate), "client-key-data": encoded(identity.key)}
        return kubeconfig(cluster, user, secret)


def kubeconfig(cluster: dict[str, str], user: str, secret: dict[str, str]) -> str:
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "lab", "cluster": cluster}],
        "users": [{"name": user, "user": secret}],
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": user, "namespace": "default"}}],
        "current-context": "lab",
    }
    return json.dumps(config, indent=2)
