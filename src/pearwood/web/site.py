"""Where the server can be reached, for the links that people send each other."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from pearwood.errors import PearwoodError, quoted
from pearwood.messages import msg

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}
# Adapters of containers and virtual machines, whose addresses no phone can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox", "hyper-v", "bridge")


@dataclass(frozen=True)
class Site:
    host: str
    port: int
    public_url: str | None = None

    @property
    def own_address(self) -> str:
        """For a browser on this computer."""
        return _url(_EVERYWHERE.get(self.host, self.host), self.port)

    def shared_addresses(self) -> list[str]:
        """For other devices, the likeliest first. There are none while it listens on loopback alone."""
        if self.public_url:
            return [self.public_url]
        hosts = network_addresses() if self.host in _EVERYWHERE else [self.host]
        return [_url(host, self.port) for host in hosts if not is_loopback(host)]

    def address_for_others(self, origin: str) -> str | None:
        """What someone who reached the server at `origin` should pass on."""
        if self.public_url or is_loopback(urlsplit(origin).hostname or ""):
            return next(iter(self.shared_addresses()), None)
        return origin


def checked_public_url(text: str) -> str:
    """The origin as a browser would send it."""
    try:
        parts = urlsplit(text.lower())
        plain = parts.scheme in ("http", "https") and not (parts.query or parts.fragment or parts.username)
        if plain and parts.hostname and parts.path in ("", "/") and text.isascii() and " " not in text:
            usual_port = {"http": 80, "https": 443}[parts.scheme]
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}' if parts.port else ':')}"
    except ValueError:
        pass
    raise PearwoodError(
        msg("a public URL is like https://games.example.org, with no path; not {text}", text=quoted(text))
    )


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, a home network's first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith("169.254.")
    ]
    return [address for *_, address in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
