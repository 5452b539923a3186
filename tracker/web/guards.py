"""What every connection and request must pass before any route sees it."""

import asyncio
from collections.abc import Callable, Collection
from hmac import compare_digest
from time import monotonic

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from tracker.web import limits

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
]
_ADDRESSES_KNOWN = 1024
_PENALTY_SECONDS = 0.5


class Allowance:
    """How many more requests each address may make: a bucket that refills."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, address: str) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(address, (limits.BURST, now))
        left = min(limits.BURST, left + (now - then) * limits.REQUESTS_A_SECOND)
        if len(self._buckets) >= _ADDRESSES_KNOWN:
            del self._buckets[next(iter(self._buckets))]
        self._buckets[address] = left - 1 if left >= 1 else left, now
        return left >= 1


class Gate:
    """A refusal here has no body, so a stranger learns nothing."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], key: Callable[[], str]) -> None:
        self._app = app
        self._hosts = hosts
        self._key = key
        self._allowance = Allowance()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._allowance.spend(scope["client"][0]):
            await asyncio.sleep(_PENALTY_SECONDS)  # An answer at once would only bring the next sooner.
            status: int | None = 429
        else:
            status = self._objection(scope)
        app = Response(status_code=status, headers={"Connection": "close"}) if status else self._app
        await app(scope, receive, send)

    def _objection(self, scope: Scope) -> int | None:
        headers = Headers(scope=scope)
        key = scope["path"].removeprefix("/").partition("/")[0]
        if not compare_digest(key.encode(errors="replace"), self._key().encode()):
            return 404
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return 421
        reading = scope["method"] in ("GET", "HEAD")
        if headers.get("origin", f"http://{host}" if reading else "") != f"http://{host}":
            return 403
        if "transfer-encoding" in headers:
            return 411
        if int(headers.get("content-length", 0)) > limits.BODY_BYTES:
            return 413
        return None


class Connection(H11Protocol):
    """Uvicorn neither limits one address's connections, nor the time that a request may take to arrive."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.since = self.loop.time()
        self._await_request()
        others = [
            it for it in self.connections if isinstance(it, Connection) and not it.transport.is_closing()
        ]
        kin = [it for it in others if it.client and self.client and it.client[0] == self.client[0]]
        if len(kin) > limits.CONNECTIONS_AN_ADDRESS:  # A phone that sleeps leaves its old ones behind.
            min(kin, key=lambda it: it.since).transport.abort()
        elif len(others) > limits.CONNECTIONS:
            transport.abort()

    def on_response_complete(self) -> None:
        self._deadline.cancel()
        self._await_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self.transport.abort()

    def _await_request(self) -> None:
        self._deadline = self.loop.call_later(limits.SECONDS_TO_ASK, self._drop_unless_answering)

    def _drop_unless_answering(self) -> None:
        cycle = self.cycle
        if not cycle or cycle.response_complete or cycle.more_body:
            self.transport.abort()
