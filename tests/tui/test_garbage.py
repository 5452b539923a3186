"""Garbage is collected between keys, and all of it in the end."""

import gc
import sys
import weakref

import pytest

from tracker.tui.garbage import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    usual = gc.get_threshold()
    gc.collect()
    gc.set_threshold(0)
    yield Collector()
    gc.set_threshold(*usual)


@pytest.mark.skipif((3, 14) <= sys.version_info < (3, 14, 5), reason="its collector works in increments")
def test_what_a_key_left_goes_after_its_frame(collector):
    knot = weakref.ref(Knot())
    assert knot()
    collector.after_a_frame()
    assert not knot()


def test_the_first_frame_does_not_pay_for_all_of_start_up(collector):
    gc.disable()
    knot = weakref.ref(Knot())
    collector.after_a_frame()
    gc.enable()
    assert knot()


@pytest.mark.parametrize(("frames", "swept"), [(1, False), (100, True)])
def test_what_outlived_its_frame_goes_in_a_lull_after_much_play(collector, frames, swept):
    held = Knot()
    knot = weakref.ref(held)
    for _ in range(frames):
        collector.after_a_frame()
    del held
    collector.in_a_lull()
    assert (knot() is None) == swept
