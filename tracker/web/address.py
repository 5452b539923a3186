"""Where to listen: one address, learnt from the machine's own interfaces. Nothing is contacted."""

import errno
import re
import socket
from ipaddress import IPv4Address, ip_network

import ifaddr

from tracker.model.errors import TrackerError
from tracker.model.words import clean

USUAL_PORT = 8642

_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and tunnels, which no phone on the Wi-Fi can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|wireguard|tailscale|tunnel",
    re.I,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.I)
_HOW_TO_CHOOSE = "--host, or host under [share] in the settings, gives the address to use."


def own_addresses() -> list[str]:
    """Those on a private network, the likeliest first. A public address is never chosen unasked."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or any(map(_VIRTUAL.search, (adapter.nice_name, ip.nice_name))):
                continue
            wired = not any(map(_WIRELESS.search, (adapter.nice_name, ip.nice_name)))
            found += [
                (wired, nth, ip.ip) for nth, net in enumerate(_HOME_NETWORKS) if IPv4Address(ip.ip) in net
            ]
    return [address for *_, address in sorted(found)]


def chosen_address(asked: str) -> str:
    if not asked:
        for address in own_addresses():
            return address
        raise TrackerError(
            f"This machine is on no private network. Join the players' Wi-Fi. {_HOW_TO_CHOOSE}"
        )
    try:
        given = IPv4Address("127.0.0.1" if asked.lower() == "localhost" else asked)
    except ValueError:
        raise TrackerError(f'"{clean(asked)}" is not an address such as 192.168.1.20.') from None
    if given.is_unspecified or given.is_multicast:
        raise TrackerError(f"{given} is not one address. Give the one that the phones can reach, or none.")
    return str(given)


def listen(address: str, asked: int | None, remembered: int) -> socket.socket:
    """A phone knows its seat by the port too, so the last one is tried first."""
    port = asked if asked is not None else remembered or USUAL_PORT
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise TrackerError(f"{address} is not this machine's address. {_HOW_TO_CHOOSE}") from error
        if asked is None:
            return listen(address, 0, 0)
        why = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise TrackerError(f"Cannot share on port {port}: {why}.") from error
