"""Who a client is, and how many connections it may have.

A client is a member. For a guest it is an address, or in IPv6 a /64 network.
"""

import ipaddress
from collections.abc import Hashable
from functools import lru_cache
from time import monotonic

from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.service.quota import Limits, Quota

OWN_MACHINE = (
    50  # times the connections, games and profiles: its owner's programs, or a proxy that names no client
)
ALL_CONNECTIONS = 10_000
_CLIENTS_KEPT = 20_000


class Client:
    """Members are named by their ids."""

    def __init__(self, name: str, is_member: bool) -> None:
        self._factor = OWN_MACHINE if name == "loopback" else 1
        self._is_member = is_member
        self._limits: Limits | None = None
        self._quota = Quota(monotonic)

    def quota(self, limits: Limits) -> Quota:
        """It starts afresh when the organiser sets other limits."""
        if limits != self._limits:
            scaled = {
                name: getattr(limits, name) * self._factor for name in ("connections", "games", "profiles")
            }
            self._limits, self._quota = limits, Quota(monotonic, limits._replace(**scaled), self._is_member)
        return self._quota

    def refusal(self, most: int) -> ServiceError:
        if self._is_member:
            return ServiceError(429, msg("your profile has {most} connections open already", most=most), 5)
        return ServiceError(429, msg("your address has {most} connections open already", most=most), 5)


class Clients:
    """They, and the open connections of each pool: of anything that has a limit of its own."""

    def __init__(self) -> None:
        self.named = lru_cache(_CLIENTS_KEPT)(Client)
        self.connections = 0
        self._pools: dict[Hashable, int] = {}

    def count(self, pool: Hashable) -> int:
        return self._pools.get(pool, 0)

    def enter(self, pool: Hashable) -> None:
        self._pools[pool] = self._pools.get(pool, 0) + 1

    def leave(self, pool: Hashable) -> None:
        self._pools[pool] -= 1
        if not self._pools[pool]:
            del self._pools[pool]


@lru_cache(maxsize=1024)
def client_name(address: str) -> str:
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip
    if ip.is_loopback:
        return "loopback"
    return str(ip) if ip.version == 4 else ip.packed[:8].hex()
