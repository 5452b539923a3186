"""The subcommands that need no screen."""

import os
import subprocess
import tempfile
import time
from typing import NamedTuple

from benchmarks.keys import TRACKER


class Run(NamedTuple):
    ms: float
    megabytes: float
    refused: bool


def run(*arguments: str, lines: list[str] | None = None, home: str = "", refusable: bool = False) -> Run:
    with tempfile.TemporaryFile() as given:
        given.write("\n".join(lines or []).encode())
        given.seek(0)
        began = time.perf_counter()
        process = subprocess.Popen(
            [*TRACKER, *arguments],
            stdin=given,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | {"TRACKER_HOME": home} if home else None,
        )
        complaint = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        ms = (time.perf_counter() - began) * 1000
    if status and not refusable:
        raise RuntimeError(f"tracker {' '.join(arguments)}: {complaint.decode()}")
    return Run(ms, usage.ru_maxrss / 1024, bool(status))
