"""Undoing what an editor or a shell has done to a save's layout, so that its checksums hold again."""

import json
import re
from codecs import BOM_UTF8

from tracker.session.log_format import UTF16
from tracker.session.log_lines import lines_of
from tracker.session.salvage import Faults

_INDENTED = rb"(?P<indent>[ \t]*+)\{\r?\n(?:(?P=indent)[ \t].*+\n?)*+(?:(?P=indent)\},?)?"
_SPACED = rb'\{ ?"\w++": .*+'
_RECORD = re.compile(rb"(?m)^(?:%b|%b)" % (_INDENTED, _SPACED))
_ARRAY_ENDS = re.compile(rb"(?m)^[\[\]]\r?$")
_ABOVE_THE_HEADER = re.compile(rb'([^{]*)(\{"format":.*+)')


def as_first_written(lines: list[bytes]) -> tuple[list[bytes], Faults]:
    """Blank lines pad each record, so that it keeps the number that its first line has in the file."""
    content = b"".join(lines)
    if content.startswith(UTF16):
        content = content.decode("utf-16", errors="replace").encode()
    content = _RECORD.sub(_on_one_line, _ARRAY_ENDS.sub(b"", content.removeprefix(BOM_UTF8)))
    if not (top := _ABOVE_THE_HEADER.match(content)):
        return lines_of(content), []
    above, header = top.groups()
    faults = [(1, "text above the header")] if above.strip() else []
    return lines_of(header + b"\n" * above.count(b"\n") + content[top.end() :]), faults


def _on_one_line(record: re.Match[bytes]) -> bytes:
    try:
        fields = json.loads(record[0].rstrip(b",\r"))
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    except (ValueError, RecursionError):
        text = b" ".join(record[0].split())
    return text + b"\n" * record[0].count(b"\n")
