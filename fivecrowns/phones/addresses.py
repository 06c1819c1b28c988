"""Where phones may find this computer."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address

from fivecrowns.words import phones as words
from fivecrowns.words.text import Text

USUAL_PORT = 5535
_PORTS_TRIED = 20
# Adapters that lead to a VPN, a container or a virtual machine, and not to the home's Wi-Fi.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|virbr|veth|vmnet|bridge)|docker|vpn|virtual|vmware|hyper-v|wsl|tailscale|wireguard",
    re.IGNORECASE,
)


class CannotListen(Exception):
    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self.why = why


def home_addresses() -> list[str]:
    """The likeliest first. An address that the whole internet can reach is not among them."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_at_home(IPv4Address(ip.ip))
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def listen_at_home(address: str = "", port: int | None = None) -> socket.socket:
    """Where it listened before, if it still can, so that phones need no new scan."""
    known = home_addresses()
    if address in known or address.startswith("127."):
        return listen(address, port or USUAL_PORT, or_another=True)
    if not known:
        raise CannotListen(words.NO_NETWORK())
    return listen(known[0], USUAL_PORT, or_another=True)


def listen(address: str, port: int, *, or_another: bool) -> socket.socket:
    """On this address alone."""
    for each in range(port, min(port + _PORTS_TRIED, 2**16)) if or_another else [port]:
        try:
            return socket.create_server((address, each))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise CannotListen(words.NOT_OURS(where=address)) from None
            if error.errno != errno.EADDRINUSE:
                raise CannotListen(
                    words.REFUSED(where=f"{address}:{each}", error=os.strerror(error.errno or 0))
                ) from None
    raise CannotListen(words.PORT_IN_USE(where=port))


def _is_at_home(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
