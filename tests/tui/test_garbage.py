"""Garbage is collected between keys, and all of it in the end."""

import gc
import weakref

import pytest

from tracker.tui import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def left_to_us():
    usual = gc.get_threshold()
    gc.collect()
    gc.set_threshold(0)
    yield
    gc.set_threshold(*usual)


def test_what_a_key_left_goes_after_its_frame():
    knot = weakref.ref(Knot())
    assert knot()
    garbage.collect_the_new()
    assert not knot()


def test_the_first_frame_does_not_pay_for_all_of_start_up():
    gc.disable()
    knot = weakref.ref(Knot())
    garbage.collect_the_new()
    gc.enable()
    assert knot()


def test_what_outlived_a_frame_goes_in_a_lull_after_much_play():
    held = Knot()
    knot = weakref.ref(held)
    garbage.collect_the_new()
    del held
    garbage.collect_the_old()
    assert knot()
    for _ in range(100):
        garbage.collect_the_new()
    garbage.collect_the_old()
    assert not knot()
