"""The program starts with the garbage collector off, which suits a command that is soon done."""

import gc


def collect_again() -> None:
    """For work that grows with a save or with its input. What start-up made lives for good."""
    gc.freeze()
    gc.enable()
