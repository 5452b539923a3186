"""Fetching the bestiary as an archive and importing it."""

import ssl
import time
from functools import partial
from http.client import HTTPException
from queue import Empty, SimpleQueue
from threading import Event, Thread
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

import truststore

from tracker.library.catalog import Library
from tracker.library.imports.archives import unpacked
from tracker.library.imports.importing import Progress, Source, import_sources
from tracker.library.imports.report import Report
from tracker.model import limits
from tracker.model.errors import TrackerError
from tracker.model.words import clean

# The legacy edition: the unified one has lost the riders of many abilities.
DEFAULT = "https://github.com/SteelCompendium/data-bestiary-json/archive/f8968fe8587ac0c7233abb03aa821b7842ac20c6.zip"

_USUAL_BYTES = 1_000_000
"""For the progress bar, when the server does not say how much is coming."""


def download(
    library: Library, progress: Progress, url: str = DEFAULT, seconds: float = limits.DOWNLOAD_SECONDS
) -> Report:
    """Progress is in bytes and then starts again in files. Any failure leaves the library as it was."""
    try:
        files = unpacked(_fetch(url, progress, seconds))
    except TrackerError as error:
        advice = "The library is as it was. You can fetch it with a browser, and import that file."
        raise TrackerError(clean(f"Could not download {url}: {error}. {advice}")) from error
    sources: list[Source] = [(path, partial(files.__getitem__, path)) for path in files]
    return import_sources(sources, library, progress, Report())


def _fetch(url: str, progress: Progress, seconds: float) -> bytes:
    """A socket's timeout misses a slow name look-up and a trickle, so a thread reads and this one waits."""
    if not url.lower().startswith(("http://", "https://")):
        raise TrackerError("the address must start with https:// or http://")
    deadline = time.monotonic() + seconds
    arrivals: SimpleQueue[tuple[bytes, int] | TrackerError] = SimpleQueue()
    abandoned = Event()
    Thread(target=_receive, args=(url, seconds, arrivals, abandoned), daemon=True).start()
    content = bytearray()
    try:
        while (left := deadline - time.monotonic()) > 0:
            arrival = arrivals.get(timeout=left)
            if isinstance(arrival, TrackerError):
                raise arrival
            chunk, promised = arrival
            if not chunk:
                return bytes(content)
            content += chunk
            progress(len(content), max(promised or _USUAL_BYTES, len(content)))
    except Empty:
        pass
    finally:
        abandoned.set()
    raise TrackerError(f"it took more than {seconds:g} seconds")


def _receive(
    url: str, seconds: float, arrivals: SimpleQueue[tuple[bytes, int] | TrackerError], abandoned: Event
) -> None:
    try:
        # The system's certificates: python.org's build for macOS has none of its own.
        trusting = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urlopen(url, timeout=seconds + 1, context=trusting) as response:
            promised, received = int(response.headers.get("Content-Length") or 0), 0
            while not abandoned.is_set() and (chunk := response.read1(65536)):
                received += len(chunk)
                if max(promised, received) > limits.ARCHIVE_BYTES:
                    raise TrackerError(
                        f"it is larger than the limit of {limits.ARCHIVE_BYTES // 1_000_000} MB"
                    )
                arrivals.put((chunk, promised))
        arrivals.put(TrackerError("it was cut short") if received < promised else (b"", promised))
    except HTTPError as error:
        error.close()
        arrivals.put(TrackerError(f"the server answered {error.code} {error.reason}"))
    except URLError as error:
        untrusted = isinstance(error.reason, ssl.SSLCertVerificationError)
        cause = "this computer does not trust its certificate" if untrusted else "there is no connection"
        arrivals.put(TrackerError(f"{cause} ({error.reason})"))
    except (TrackerError, ValueError) as error:
        arrivals.put(TrackerError(str(error)))
    except (OSError, HTTPException):
        arrivals.put(TrackerError("it was cut short"))
