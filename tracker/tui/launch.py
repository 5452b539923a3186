"""Starting an app."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tracker.model.errors import TrackerError
from tracker.tui import garbage

if TYPE_CHECKING:
    from textual.app import App

# How long a key can wait for the interpreter while long work or the phones have it. Python's own is 5 ms.
_SWITCH_SECONDS = 0.0002


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise TrackerError("This needs a terminal. In a script, use: tracker do, tracker show")


def run(app: "App[None]") -> None:
    if sys.platform == "win32":
        from tracker.tui.terminal.windows import TerminalDriver
    else:
        from tracker.tui.terminal.posix import TerminalDriver

    require_terminal()
    app.driver_class = TerminalDriver
    app.call_after_refresh(garbage.put_off)
    sys.setswitchinterval(_SWITCH_SECONDS)
    app.run()
    sys.exit(app.return_code)


def play(path: Path | None, share: dict[str, Any] | None = None) -> None:
    """With `share`, the players' page is on from the start, with those settings over the user's own."""
    from tracker.session.open_save import OpenSave

    save = OpenSave(path) if path else None
    from tracker.tui.app import TrackerApp

    app = TrackerApp(save)
    try:
        if share is not None:
            require_terminal()
            app.share_from_the_start(share)
        run(app)
    finally:
        app.desk.phones.stop()
        if told := app.sitting.end():
            with suppress(OSError):  # The terminal may have gone.
                print(told, file=sys.stderr)
