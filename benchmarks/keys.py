"""Start-up, keys and idling, as the GM's terminal sees them."""

import os
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.fights import Campaign
from tests.terminal import Terminal

TRACKER = [sys.executable, "-m", "tracker"]
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]
READY = "Initiative"

Samples = dict[str, list[float]]

_QUIET_S = 0.03
_ODDS_QUIET_S = 0.12
"""Long odds follow their preview, and count as part of its key."""
_QUICK_GAP_S = 0.008


def _terminal(command: list[str], **options) -> Terminal:
    # The bare app and Posting run as they come, not with the frame rate that importing the tracker sets.
    return Terminal(
        command,
        env={"TEXTUAL_FPS": None, **options.pop("env", {})},
        quiet_s=_QUIET_S,
        timeout_s=60,
        **options,
    )


def start(command: list[str], ready: str, **options) -> float:
    with _terminal(command, **options) as terminal:
        return terminal.wait_for(ready).matched_ms


def bare_keys(presses: int) -> list[float]:
    with _terminal(BARE) as terminal:
        terminal.wait_for("Ready")
        return [terminal.press("j").settled_ms for _ in range(presses)]


def _phrases(fight: Campaign) -> list[list[tuple[str, str]]]:
    """Keys with the kind of work that each does.

    Undoing brings the same turn round again. The last command stands, so that each pass has a new state.
    """
    label = [(key, "preview") for key in fight.target]
    undo = [("u", "undo")]
    return [
        [("j", "cursor"), ("k", "cursor")],
        [("3", "preview"), *label, ("\r", "damage")],
        undo,
        [("a", "preview"), ("1", "preview"), *label, ("+", "preview"), ("4", "preview"), ("\r", "ability")],
        undo,
        [(" ", "next turn")],
        undo,
        [(key, "search") for key in "i2ra\x7f\x7fg"],
        [("\x7f", "search")] * 3,
        [(key, "command line") for key in f":heal 1 {fight.target}\r"],
    ]


@contextmanager
def playing(fight: Campaign, *options: str) -> Iterator[Terminal]:
    """The app, once it has had its first pause."""
    with _terminal([*TRACKER, "open", fight.name, *options]) as terminal:
        terminal.wait_for("Scan this" if "--share" in options else READY)
        terminal.settle(1.5)
        yield terminal


def table_keys(fight: Campaign, rounds: int) -> Samples:
    with playing(fight) as terminal:
        return timed_phrases(terminal, fight, rounds)


def timed_phrases(
    terminal: Terminal, fight: Campaign, rounds: int, between: Callable[[], object] = lambda: None
) -> Samples:
    samples: Samples = defaultdict(list)
    for _ in range(rounds):
        for phrase in _phrases(fight):
            for key, kind in phrase:
                terminal.quiet_s = _ODDS_QUIET_S if kind in ("preview", "ability") else _QUIET_S
                samples[kind].append(terminal.press(key).settled_ms)
            between()
        for phrase in _phrases(fight):
            timing = terminal.run([key for key, _ in phrase], _QUICK_GAP_S)
            samples["quick run"] += [timing.settled_ms] if len(phrase) > 2 else []
            between()
    return samples


def watching(fight: Campaign, rounds: int) -> list[float]:
    """From the GM's key to the change on the players' screen."""
    samples = []
    with playing(fight) as gm, _terminal([*TRACKER, "watch", fight.name]) as players:
        players.wait_for("Heroes")
        for typed, key in [(f"1{fight.target}", "\r"), ("", "u")] * rounds:
            gm.send(typed)
            players.settle(random.uniform(0.1, 0.15))
            players.send("")  # starts its clock
            gm.send(key)
            samples.append(players.wait_for().settled_ms)
            gm.settle()
    return samples


def idle(fight: Campaign, seconds: float = 10) -> tuple[int, float]:
    """Bytes drawn, and the percentage of a core used. It reads /proc, so it needs Linux."""

    def busy() -> float:
        fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with playing(fight) as terminal:
        terminal.settle(2)
        drawn, used = len(terminal.raw), busy()
        time.sleep(seconds)
        terminal.settle()
        return len(terminal.raw) - drawn, 100 * (busy() - used) / seconds
