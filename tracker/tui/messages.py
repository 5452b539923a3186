"""How the screen words a failure."""

from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, line
from tracker.tui.keymap import Keymap


def problem(text: str) -> Line:
    return line(Span(text, "bad"))


def failure(error: TrackerError, keymap: Keymap) -> Line:
    """With the key of its remedy, in place of the words that a script would use."""
    remedy = error.remedy
    if remedy and (key := keymap.key(remedy.action)):
        return line(problem(error.cause), Span(f"  {key}", "key"), f" {remedy.does}")
    return problem(error.cause)


def forceable(told: Line, keys: str) -> Line:
    return line(told, Span(f"  {keys}", "key"), " forces it")
