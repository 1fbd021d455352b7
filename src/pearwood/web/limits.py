"""Who a client is, and how many connections it may have. A client is an address, or in IPv6 a /64 network."""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic

from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.service.quota import CONNECTIONS, GAMES, Limits, Quota, client_quota

OWN_MACHINE = 50  # times the connections and games: its owner's programs, or a proxy that names no client
ALL_CONNECTIONS = 10_000
_CLIENTS_KEPT = 20_000


class Client:
    def __init__(self, name: str) -> None:
        factor = OWN_MACHINE if name == "loopback" else 1
        self.connections = 0
        self.most_connections = CONNECTIONS * factor
        self.quota = Quota(monotonic, Limits(games=GAMES * factor))


class Clients:
    def __init__(self) -> None:
        self._client_named = lru_cache(_CLIENTS_KEPT)(Client)
        self._connections = 0

    @contextmanager
    def connected(self, address: str) -> Iterator[None]:
        """Counts a connection, and has the service charge what it asks for to its client's quota."""
        client = self._client_named(client_name(address))
        if client.connections >= client.most_connections:
            raise ServiceError(
                429, msg("your address has {most} connections open already", most=client.most_connections), 5
            )
        if self._connections >= ALL_CONNECTIONS:
            raise ServiceError(503, msg("the server is full"), 30)
        client.connections += 1
        self._connections += 1
        previous = client_quota.set(client.quota)
        try:
            yield
        finally:
            client_quota.reset(previous)
            client.connections -= 1
            self._connections -= 1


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
