"""The certificate for https: the owner's, or one that the server makes and keeps."""

import ssl
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from hostless import files
from hostless.errors import UserError

# Apple's devices refuse a certificate that lasts over 825 days, or 398 from a public authority.
_LIFE = timedelta(days=397)
_NEAR_EXPIRY = timedelta(days=30)
_SLOW_CLOCKS = timedelta(days=2)
_MOST_NAMES = 200
_LARGEST_FILE = 1 << 20
_MISMATCHES = ("KEY_VALUES_MISMATCH", "KEY_TYPE_MISMATCH", "NO_CERTIFICATE_ASSIGNED")


def load(cert: Path, key: Path) -> ssl.SSLContext:
    """Load a certificate and its key. OpenSSL checks them, but not that they are in date."""

    def refuse_passphrase() -> NoReturn:
        advice = "Save a copy without one: openssl pkey -in OLD -out NEW"
        raise UserError(f"The key {key} is protected by a passphrase. {advice}")

    if (expiry := _read_certificate(cert).not_valid_after_utc) < datetime.now(UTC):
        raise UserError(f"The certificate {cert} expired on {expiry:%Y-%m-%d}. Renew it.")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(cert, key, refuse_passphrase)
    except ssl.SSLError as error:
        if error.reason in _MISMATCHES:
            advice = "In a chain, the server's own certificate must come first."
            message = f"The key {key} does not match the certificate {cert}. {advice}"
        elif "PEM lib" in str(error):
            advice = 'It should have a line like "-----BEGIN PRIVATE KEY-----".'
            message = f"{key} is not a private key in PEM format. {advice}"
        else:
            message = f"Cannot serve https with {cert} and {key}: {error}"
        raise UserError(message) from error
    except OSError as error:
        raise UserError(f"Cannot read the key {key}: {error.strerror}.") from error
    return context


def own(
    folder: Path, hosts: Iterable[str], now: datetime, others: Iterable[str] = ()
) -> ssl.SSLContext:
    """Load or make the self-signed certificate, which is kept for as long as it names `hosts`.

    Every phone must accept a new one. So a new one also names `others`, and all that the last did.
    """
    cert, key = folder / "certificate.pem", folder / "key.pem"
    needed = [_name(host) for host in ("localhost", "127.0.0.1", "::1", *hosts)]
    named: list[x509.GeneralName] = []
    with suppress(UserError, ValueError, x509.ExtensionNotFound):
        last = _read_certificate(cert)
        named = list(last.extensions.get_extension_for_class(x509.SubjectAlternativeName).value)
        is_in_date = last.not_valid_before_utc <= now < last.not_valid_after_utc - _NEAR_EXPIRY
        if is_in_date and set(needed) <= set(named):
            return load(cert, key)
    names = list(dict.fromkeys([*needed, *map(_name, others), *named]))[:_MOST_NAMES]
    private = ec.generate_private_key(ec.SECP256R1())
    pem = serialization.Encoding.PEM
    unlocked = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    try:
        files.write_private(key, private.private_bytes(pem, *unlocked))
        files.write_private(cert, _sign(private, names, now).public_bytes(pem))
    except OSError as error:
        advice = "Choose another folder with --data, or do without with --no-https."
        raise UserError(
            f"Cannot keep a certificate in {folder}: {error.strerror}. {advice}"
        ) from error
    return load(cert, key)


def _sign(
    key: ec.EllipticCurvePrivateKey, names: list[x509.GeneralName], now: datetime
) -> x509.Certificate:
    hostless = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Hostless")])
    start = now - _SLOW_CLOCKS
    return (
        x509.CertificateBuilder()
        .subject_name(hostless)
        .issuer_name(hostless)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        # So that a device told to trust it does not trust the key to vouch for other sites.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host.partition("%")[0]))
    except ValueError:
        return x509.DNSName(host if host.isascii() else host.encode("idna").decode())


def _read_certificate(path: Path) -> x509.Certificate:
    try:
        with files.os_errors(f"Cannot read the certificate {path}"):
            return x509.load_pem_x509_certificates(files.read_start(path, _LARGEST_FILE))[0]
    except (ValueError, x509.InvalidVersion) as error:
        advice = 'It should have the line "-----BEGIN CERTIFICATE-----".'
        raise UserError(f"{path} is not a certificate in PEM format. {advice}") from error
