"""A shared save on 127.0.0.1: the GM's keys with phones about, and how soon a phone hears of each."""

import select
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from benchmarks.fights import Campaign
from benchmarks.keys import READY, TRACKER, Samples, playing, timed_phrases
from tests.terminal import Terminal
from tests.web.hosting import Phone

_QUIET_S = 0.1
_PHONES = 5


@contextmanager
def _shared(fight: Campaign) -> Iterator[tuple[Terminal, str, list]]:
    """The GM's terminal, the link, and the phones' streams."""
    with playing(fight, "--share", "--host", "127.0.0.1", "--port", "0") as gm, ExitStack() as held:
        gm.press("enter", READY)
        link = subprocess.check_output([*TRACKER, "link", fight.name], text=True).strip()
        phones = [Phone(link) for _ in range(_PHONES)]
        for phone, hero in zip(phones, phones[0].look()["party"], strict=False):
            phone.sit(hero["name"])
        streams = [held.enter_context(phone.open_stream()) for phone in phones]
        gm.settle(0.5)
        _last_heard(streams)
        yield gm, link, streams


def table_keys(fight: Campaign, rounds: int) -> Samples:
    with _shared(fight) as (gm, _, streams):
        return timed_phrases(gm, fight, rounds, between=lambda: _drain(streams))


def sharing(fight: Campaign, rounds: int) -> Samples:
    samples: Samples = defaultdict(list)
    with _shared(fight) as (gm, link, streams), Phone(link).open_stream():  # That one never reads.
        commands = [(f"1{fight.target}", "\r"), ("", "u"), ("", " "), ("", "u")] * rounds
        for typed, key in commands:
            gm.send(typed)
            gm.settle()
            start = time.perf_counter()
            gm.send(key)
            samples["the GM's key to the last of five phones"].append((_last_heard(streams) - start) * 1000)
            gm.settle()
        with _pester(link):
            for key in [key for typed, last in commands for key in typed + last]:
                samples["the GM's own keys, while a phone never stops asking"].append(
                    gm.press(key).settled_ms
                )
    return samples


def _drain(streams: list) -> None:
    for stream in select.select(streams, [], [], 0)[0]:
        stream.recv(1 << 22)


def _last_heard(streams: list) -> float:
    """When the last byte came, before the streams fell quiet. Heartbeats do not count."""
    last = 0.0
    while ready := select.select(streams, [], [], _QUIET_S if last else 20)[0]:
        if [stream for stream in ready if len(stream.recv(1 << 20)) > len(b"3\r\n:\n\n\r\n")]:
            last = time.perf_counter()
    return last


@contextmanager
def _pester(link: str) -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-m", __name__, link]) as process:
        try:
            time.sleep(1)
            yield
        finally:
            process.terminate()


if __name__ == "__main__":
    pest = Phone(sys.argv[1])
    while True:
        pest.call("stream")
