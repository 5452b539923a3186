"""Uvicorn, on a thread of its own, so that no phone is ever waited for."""

import asyncio
import logging
import socket
from collections.abc import Callable
from threading import Thread

import uvicorn
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.types import ASGIApp

from tracker.web import limits
from tracker.web.guards import HEADERS, Connection

_STOP_SECONDS = 2


class _Bugs(logging.Handler):
    """Anything that is printed would land on the GM's screen."""

    def __init__(self, report: Callable[[Exception], None]) -> None:
        super().__init__()
        self._report = report

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(error := record.exc_info[1], Exception):
            self._report(error)


class Server:
    def __init__(self, app: ASGIApp, listener: socket.socket, report: Callable[[Exception], None]) -> None:
        for name in ("uvicorn", "asyncio"):
            logger = logging.getLogger(name)
            logger.handlers, logger.propagate = [_Bugs(report)], False
        config = uvicorn.Config(
            ExceptionMiddleware(app),
            http=Connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            headers=HEADERS,
            h11_max_incomplete_event_size=limits.HEAD_BYTES,
            timeout_graceful_shutdown=0,
        )
        self._uvicorn = uvicorn.Server(config)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._serve, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def _serve(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._uvicorn.serve([listener]))

    def soon(self, call: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(call)

    def stop(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join(_STOP_SECONDS)
