"""Errors whose message is meant for the GM."""

from typing import NamedTuple


class Remedy(NamedTuple):
    """A way round an error, which is a command's words in a script and a key on the screen."""

    does: str
    typed: str
    action: str = ""
    """Its name in the keymap. Without one, the prompt's own keys show the way."""


class TrackerError(Exception):
    """Bad input or a failing machine. Nothing has changed."""

    def __init__(self, cause: str, remedy: Remedy | None = None) -> None:
        super().__init__(f"{cause} {remedy.typed} {remedy.does}." if remedy else cause)
        self.cause, self.remedy = cause, remedy


class Refusal(TrackerError):
    """A rule says no. The GM may force the command."""


class StaleAnswer(TrackerError):
    """The roll that a command answers is not owed, or its dice cannot show that result."""
