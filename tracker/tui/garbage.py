"""When garbage is collected. Left to itself, Python does it in the middle of a key, for up to 70 ms."""

import gc

# Only long work gets this far before a collection of ours.
_THRESHOLDS = 10_000, 1, 1000
_FRAMES_A_SWEEP = 100


def take_over() -> None:
    """What start-up made lives for good. Leaving it out keeps every later collection short."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    gc.enable()


def collect_the_new() -> None:
    """After a frame. It looks only at what was made since the last."""
    if gc.isenabled():  # The first frame comes before `take_over`, when all is new.
        gc.collect(1)


def collect_the_old() -> None:
    """In a lull. It looks at everything, so it waits until there is something to find."""
    if gc.get_count()[2] >= _FRAMES_A_SWEEP:
        gc.collect()
