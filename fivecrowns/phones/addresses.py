"""Where phones may find this computer."""

import errno
import re
import socket
from dataclasses import dataclass
from enum import Enum, auto
from ipaddress import IPv4Address

import ifaddr

USUAL_PORT = 5535
_PORTS_TRIED = 20
# Adapters that lead to a VPN, a container or a virtual machine, and not to the home's Wi-Fi.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|virbr|veth|vmnet|bridge)|docker|vpn|virtual|vmware|hyper-v|wsl|tailscale|wireguard",
    re.IGNORECASE,
)


class ListenFault(Enum):
    NO_NETWORK = auto()
    PORT_IN_USE = auto()
    NOT_OURS = auto()
    REFUSED = auto()


@dataclass(eq=False)
class CannotListen(Exception):
    fault: ListenFault
    where: str = ""
    error: str = ""  # the system's own text


def home_addresses() -> list[str]:
    """The likeliest first. An address that the whole internet can reach is not among them."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_at_home(IPv4Address(ip.ip))
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def listen(address: str, port: int, *, or_another: bool) -> socket.socket:
    """On this address alone."""
    for each in range(port, min(port + _PORTS_TRIED, 2**16)) if or_another else [port]:
        try:
            return socket.create_server((address, each))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise CannotListen(ListenFault.NOT_OURS, address) from None
            if error.errno != errno.EADDRINUSE:
                raise CannotListen(ListenFault.REFUSED, f"{address}:{each}", str(error.strerror)) from None
    raise CannotListen(ListenFault.PORT_IN_USE, str(port))


def _is_at_home(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
