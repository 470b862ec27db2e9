"""Who is calling, when a proxy stands between. Only a proxy in TRUSTED_PROXIES is believed."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest

IPV6_HOUSEHOLD = 64  # prefix length; a home is given at least this many addresses


def unmask(scope: dict[str, Any]) -> dict[str, Any]:
    """The scope with the visitor's address and scheme in place of the proxy's."""
    if not (scope.get("client") and _is_trusted(caller := _parse(scope["client"][0]))):
        return scope
    # Each proxy appends its caller. What stands left of the first stranger is that stranger's word.
    for hop in map(_parse, reversed(_listed(scope, b"x-forwarded-for"))):
        caller = hop or caller
        if not _is_trusted(hop):
            break
    scheme = "ws" if scope["type"] == "websocket" else "http"
    if _listed(scope, b"x-forwarded-proto")[-1].lower() in ("https", "wss"):
        scheme += "s"
    return {**scope, "client": [str(caller), 0], "scheme": scheme}


def address_of(request: HttpRequest) -> str | None:
    """What a limit per address counts by."""
    address = _parse(request.META.get("REMOTE_ADDR", ""))
    if isinstance(address, IPv6Address):
        address = IPv6Network((int(address), IPV6_HOUSEHOLD), strict=False).network_address
    return str(address) if address else None


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return [each.strip() for each in joined.decode("latin-1").split(",")]


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in each for each in settings.TRUSTED_PROXIES)
