"""Undoing what an editor or a shell has done to a save's layout, so that its checksums hold again."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from tracker.session.log_format import UTF16
from tracker.session.log_lines import LINE_START, lines_of
from tracker.session.salvage import Faults

_HEADER_START = r'\{ "format" :'
_RECORD = re.compile(f"(?={_HEADER_START}|{LINE_START})".replace(" ", r"\s*+"))
_GAP = re.compile(r"[ \t\r,]*+\n[\s,]*+(?=\{)")
_BETWEEN_RECORDS = " \t\r\n,[]`"
"""What an array or a code fence puts there."""


def as_first_written(lines: list[bytes]) -> tuple[list[bytes], Faults]:
    """Blank lines pad each record, so that it keeps the number that its first line has in the file."""
    content = b"".join(lines)
    coding = ("utf-16", "replace") if content.startswith(UTF16) else ("utf-8-sig", "surrogateescape")
    above, *records = _RECORD.split(content.decode(*coding))
    faults: Faults = []
    if records and re.match(r'\{\s*"format"', records[0]) and "{" not in above:
        faults = [(1, "text above the header")] if above.strip(_BETWEEN_RECORDS) else []
        above, records[0] = "", records[0] + "\n" * above.count("\n")
    if (first := above.lstrip(_BETWEEN_RECORDS)).startswith("{"):
        above, records = "", [first + "\n" * above.removesuffix(first).count("\n"), *records]
    text = above + "".join(_on_one_line(each) for record in records for each in _parted(record))
    return lines_of(text.encode(errors="surrogateescape")), faults


def _parted(text: str) -> Iterator[str]:
    """One whose opening is damaged was not split off from the record before it."""
    start = 0
    with suppress(ValueError, RecursionError):
        while gap := _GAP.match(text, json.JSONDecoder().raw_decode(text, start)[1]):
            yield text[start : gap.end()]
            start = gap.end()
    yield text[start:]


def _on_one_line(record: str) -> str:
    is_laid_out = not re.match(r'\{"\w+":\S', record)
    try:
        fields, end = json.JSONDecoder().raw_decode(record)
        whole, rest = record[:end], record[end:]
        if is_laid_out or "\n" in whole:
            whole = json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n" * whole.count("\n")
            whole.encode()  # An escape may have stood for half a character.
    except (ValueError, RecursionError):
        return " ".join(record.split()) + "\n" * record.count("\n") if is_laid_out else record
    return whole + (rest if rest.strip(_BETWEEN_RECORDS) else "\n" * rest.count("\n"))
