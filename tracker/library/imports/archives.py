"""Zip and tar.gz archives. They are unpacked into memory, so their names never reach the disk."""

import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath

from tracker.model import limits
from tracker.model.errors import TrackerError

_ZIP, _GZIP = b"PK\x03\x04", b"\x1f\x8b"
_DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, tarfile.TarError, zlib.error)


def is_archive(content: bytes) -> bool:
    return content.startswith((_ZIP, _GZIP))


def unpacked(archive: bytes) -> dict[PurePosixPath, bytes]:
    """Its files in order, but for what is hidden."""
    if not is_archive(archive):
        raise TrackerError("it is not a zip or tar.gz archive")
    try:
        files = sorted(_unzipped(archive) if archive.startswith(_ZIP) else _untarred(archive))
    except _DAMAGE as error:
        raise TrackerError("the archive is damaged or cut short") from error
    return {
        path: content
        for path, content in files
        if not any(part.startswith((".", "__MACOSX")) for part in path.parts)
    }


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
