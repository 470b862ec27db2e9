"""Addresses to hand to other people."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


def lan_origin(port: int | str) -> str | None:
    """Where a phone on this computer's network finds the hall, if it can."""
    if not settings.LISTENS_ON_LAN:
        return None
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not at_home, not address.is_private, address))
    return f"http://{min(ranked)[-1]}:{port}" if ranked else None


def shared_origin(request: HttpRequest) -> str | None:
    """None when only this computer can reach the hall."""
    if settings.PUBLIC_ORIGIN:
        return str(settings.PUBLIC_ORIGIN)
    if _is_this_computer(split_domain_port(request.get_host())[0]):
        return lan_origin(request.get_port())
    return f"{request.scheme}://{request.get_host()}"


def shared_url(request: HttpRequest, path: str) -> str:
    origin = shared_origin(request)
    return origin + path if origin else request.build_absolute_uri(path)


def _is_this_computer(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
