"""The checksum that ends a line: a CRC-32 of all before it, which no change to one byte can leave true."""

from zlib import crc32

_ENDING = b',"sum":"%08x"}'
_SHAPE = b',"sum":"________"}'


def added(json_object: bytes) -> bytes:
    body = memoryview(json_object)[:-1]  # It may be megabytes.
    return b"".join([body, _ENDING % crc32(body), b"\n"])


def holds(line: bytes) -> bool:
    line = line.strip()
    return line.endswith(_ENDING % crc32(line[: -len(_SHAPE)]))


def ends(line: bytes) -> bool:
    """Whether a line reaches the end of its checksum, though a byte of that may be wrong."""
    ending = line.rstrip()[-len(_SHAPE) :].rjust(len(_SHAPE))
    return sum(wanted not in (found, ord("_")) for found, wanted in zip(ending, _SHAPE, strict=True)) <= 1
