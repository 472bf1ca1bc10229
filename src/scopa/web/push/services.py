"""The push services that a server may post to. The address comes from a browser, untrusted."""

import re
from collections.abc import Collection

_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com(?=/fcm/send/)|[a-z0-9.-]+\."
    r"(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/"
)
# Narrower than a URL may be, so that no library can read another host into it.
_ENDPOINT = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(:\d{1,5})?)/[\w.~%:/?&=+-]*", re.ASCII)


def is_allowed(endpoint: str, configured: Collection[str]) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    return bool(found and (found["origin"] in configured or _KNOWN.match(endpoint)))
