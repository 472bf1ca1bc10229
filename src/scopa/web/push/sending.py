"""Signing, encrypting and posting one notice. Importing this needs the `push` extra."""

import logging
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from time import time
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from pywebpush import WebPushException, webpush

_WAIT_SECONDS = 10
_HOUR = 60 * 60
_KEPT_SECONDS = 7 * 24 * _HOUR
_log = logging.getLogger(__name__)


def new_private_key() -> str:
    (keys := Vapid()).generate_keys()
    return str(keys.private_pem().decode())


def public_key(private_key: str) -> str:
    key = Vapid.from_pem(private_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def is_public_key(text: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(text.encode()))
    except ValueError:
        return False
    return True


def send(
    subscription: Mapping[str, str], notice: str, topic: str, private_key: str, contact: str
) -> bool:
    """Return False if the subscription is dead. A later notice on a `topic` replaces this one."""
    keys = {name: subscription[name] for name in ("p256dh", "auth")}
    service = "{0.scheme}://{0.netloc}".format(urlsplit(subscription["endpoint"]))
    signed = _signed(private_key, service, contact, int(time()) // _HOUR)
    with requests.Session() as session:
        session.max_redirects = 0  # Or a service could send us to any host.
        try:
            webpush(
                {"endpoint": subscription["endpoint"], "keys": keys},
                notice,
                timeout=_WAIT_SECONDS,
                ttl=_KEPT_SECONDS,
                headers=signed | {"Topic": topic, "Urgency": "high"},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            status = getattr(error.response, "status_code", None)
            if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
                return False
            # The error's own words quote the endpoint, which is a secret.
            _log.warning("A push service took no notice: %s", status or type(error).__name__)
    return True


@lru_cache(64)
def _signed(private_key: str, service: str, contact: str, hour: int) -> dict[str, str]:
    """Return the header that names this server. Apple asks for at most one new token an hour."""
    # Its strict check refuses a contact with a port, which the standard allows.
    signer = Vapid(Vapid.from_pem(private_key.encode()).private_key, {"no-strict": True})
    return dict(signer.sign({"aud": service, "sub": contact, "exp": (hour + 12) * _HOUR}))
