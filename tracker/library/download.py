"""Fetching the bestiary as an archive and importing it."""

import gzip
import io
import tarfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from http.client import HTTPException
from pathlib import PurePosixPath
from queue import Empty, SimpleQueue
from threading import Event, Thread
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

from tracker.library.catalog import Library
from tracker.library.importing import Progress, Source, import_sources
from tracker.library.report import Report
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
        files = dict(_unpacked(_fetch(url, progress, seconds)))
    except TrackerError as error:
        raise TrackerError(clean(f"Could not download {url}: {error}. The library is as it was.")) from error
    sources: list[Source] = [
        (path, partial(files.__getitem__, path))
        for path in sorted(files)
        if not any(part.startswith((".", "__MACOSX")) for part in path.parts)
    ]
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
        with urlopen(url, timeout=seconds + 1) as response:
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
        arrivals.put(TrackerError(f"there is no connection ({error.reason})"))
    except (TrackerError, ValueError) as error:
        arrivals.put(TrackerError(str(error)))
    except (OSError, HTTPException):
        arrivals.put(TrackerError("it was cut short"))


def _unpacked(archive: bytes) -> Iterator[tuple[PurePosixPath, bytes]]:
    """Files are unpacked into memory, so their names never reach the disk."""
    try:
        if archive.startswith(b"PK"):
            yield from _unzipped(archive)
        elif archive.startswith(b"\x1f\x8b"):
            yield from _untarred(archive)
        else:
            raise TrackerError("it is not a zip or tar.gz archive")
    except (
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
        zipfile.BadZipFile,
        tarfile.TarError,
        zlib.error,
    ) as error:
        raise TrackerError("the archive is damaged or cut short") from error


def _unzipped(archive: bytes) -> Iterator[tuple[PurePosixPath, bytes]]:
    with zipfile.ZipFile(io.BytesIO(archive)) as bundle:
        members = bundle.infolist()
        _refuse_oversized(len(members), sum(member.file_size for member in members))
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise TrackerError("the zip is not compressed in the usual way (deflate)")
            if not member.is_dir():
                with bundle.open(member) as file:
                    yield PurePosixPath(member.filename), file.read(member.file_size + 1)


def _untarred(archive: bytes) -> Iterator[tuple[PurePosixPath, bytes]]:
    # Unpacking it whole checks gzip's checksum, which reading member by member would not.
    content = gzip.GzipFile(fileobj=io.BytesIO(archive)).read(limits.UNPACKED_BYTES + 1)
    _refuse_oversized(0, len(content))
    unpacked = 0
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as bundle:
        for count, member in enumerate(bundle, 1):
            unpacked += member.size
            _refuse_oversized(count, unpacked)
            if member.isfile() and (file := bundle.extractfile(member)):
                yield PurePosixPath(member.name), file.read()


def _refuse_oversized(files: int, size: int) -> None:
    if files > limits.ARCHIVE_FILES or size > limits.UNPACKED_BYTES:
        most = f"{limits.ARCHIVE_FILES:,} files or {limits.UNPACKED_BYTES // 1_000_000} MB"
        raise TrackerError(f"it unpacks to more than the limit of {most}")
