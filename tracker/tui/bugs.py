"""Keeping the details of a bug, so that the evening can go on."""

import time
import traceback

from tracker import __version__
from tracker.session import folders

_recorded: set[str] = set()


def record_bug(error: Exception) -> str:
    """Returns what to tell the GM. A panel that fails at every key is written down once."""
    details = "".join(traceback.format_exception(error))
    path = folders.data_folder() / "errors.log"
    try:
        if details not in _recorded:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Combat Tracker {__version__}\n{details}\n")
            _recorded.add(details)
    except OSError:
        return f"The tracker hit a bug ({type(error).__name__}). The fight is safe. Cannot write {path}"
    return f"The tracker hit a bug ({type(error).__name__}). The fight is safe. Details are in {path}"
