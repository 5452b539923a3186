"""Errors whose message is meant for the GM."""


class TrackerError(Exception):
    """Bad input or a failing machine. Nothing has changed."""


class Refusal(TrackerError):
    """A rule says no. The GM may force the command."""


class StaleAnswer(TrackerError):
    """The roll that a command answers is not owed, or its dice cannot show that result."""
