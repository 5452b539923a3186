"""When garbage is collected. Left to itself, Python does it in the middle of a key, for up to 70 ms."""

import gc

# So high that one key seldom reaches them. Long work does, and so does a screen that has no `Collector`.
_THRESHOLDS = 10_000, 1, 1000
_FRAMES_A_SWEEP = 100


def put_off() -> None:
    """What start-up made lives for good. Leaving it out keeps every later collection short."""
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    gc.enable()


class Collector:
    _frames = 0

    def after_a_frame(self) -> None:
        """Only what was made since the last, which is quick."""
        if gc.isenabled():  # The first frame comes before `put_off`, when all is new.
            self._frames += 1
            gc.collect(1)

    def in_a_lull(self) -> None:
        """Everything, once there has been enough play to leave something."""
        if self._frames >= _FRAMES_A_SWEEP:
            self._frames = 0
            gc.collect()
