"""Addresses to hand to other people."""

import re
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from accounts.models import User

# Linux and macOS give an adapter's short name, and Windows its maker's description.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|feth|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmenet|vmnet|vnic|wg|zt)"
    r"|docker|hamachi|hyper-v|loopback|tailscale|tunnel|vbox|virtual|vmware|vpn|wintun|wsl|zerotier",
    re.IGNORECASE,
)
# VirtualBox's own network, and the one that proxies such as Clash take.
VIRTUAL_NETWORKS = (IPv4Network("192.168.56.0/24"), IPv4Network("198.18.0.0/15"))


def lan_origins(port: int | str) -> list[str]:
    """Where a phone on this computer's network may find the hall, likeliest first."""
    if not settings.LISTENS_ON_LAN:
        return []
    ranked = sorted(
        (_unlikeliness(adapter.nice_name, address), address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    )
    return [f"http://{address}:{port}" for _rank, address in ranked]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        bool(VIRTUAL_ADAPTER.search(adapter)) or any(address in net for net in VIRTUAL_NETWORKS),
        address.packed[-1] == 1,  # the first of a network that this computer made itself
        not str(address).startswith("192.168."),
        not address.is_private,
    )


def lan_origin(port: int | str) -> str | None:
    return next(iter(lan_origins(port)), None)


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


def personal_url(request: HttpRequest, user: User) -> str:
    """Empty for an account."""
    token = user.personal_token
    return token and shared_url(request, reverse("personal_link", args=[token]))


def _is_this_computer(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
