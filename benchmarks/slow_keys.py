"""The keys that have the most to do."""

from collections import defaultdict

from benchmarks.fights import Campaign
from benchmarks.keys import READY, Samples, playing
from tracker.tui.prompts.working import REPLAYING, WINDING

_SCREENS = {
    "help": "?",
    "palette": "\x10",
    "timeline": "T",
    "editor": "C",
    "library": "igob",
    "explain": "/grab",
    "shelf": "Njj",
    "summary": "#",
    "builder": "Npgob",  # last, since one Escape does not leave it
}
_FAR = {
    "undo 60,000": (":undo 60000", "\r", "Stopped", "The timeline can return"),
    "typing `:amend 60000`": (":amend 60000", " zz", "? help", 'no command "zz"'),
    "`#`": ("", "#", "Stopped", "so far"),
    "a search that finds nothing": ("T/unicorn", "\r", "Stopped", "does not say"),
}


def first_uses(fight: Campaign) -> dict[str, float]:
    """The slowest of the keys that open each screen, and search or move in it."""
    slowest, answers, escapes = {}, [], []
    with playing(fight) as terminal:
        for name, keys in _SCREENS.items():
            timings = [terminal.press(key) for key in keys]
            slowest[name] = max(it.settled_ms for it in timings)
            answers += [it.changed_ms for it in timings]
            escapes.append(terminal.press("escape").settled_ms)
    return slowest | {"the slowest first answer": max(answers), "Escape": max(escapes)}


def busy_turns(fight: Campaign, rounds: int) -> Samples:
    """First answers, as an ability is aimed at four, used, and answered by the first offer that follows."""
    samples: Samples = defaultdict(list)
    phrases = {
        "an ability on four": ["a1", *fight.crowd, "12", "\r"],
        "opening the offers, and taking one": [";", "1"],
    }
    with playing(fight) as terminal:
        for _ in range(rounds):
            for name, keys in phrases.items():
                for key in keys:
                    samples[name].append(terminal.press(key).changed_ms)
                    terminal.settle(0.15)
                terminal.send("escape")
                terminal.settle(0.1)
    return samples


def amending(fight: Campaign) -> dict[str, float]:
    times = {}
    with playing(fight) as terminal:
        terminal.quiet_s = 0.3  # A slow frame would pass for the answer to the next key.
        for back in (it for it in (100, 1000) if it < len(fight.commands)):
            terminal.press(f':amend --drop --accept {back} damage --force 2 "{fight.hero}')
            for name, key in ((f"preview {back:,} back", '"'), (f"Enter, {back:,} back", "\r")):
                timing = terminal.press(key)
                times[f"{name}, first answer"] = timing.changed_ms
                while WINDING in terminal.text or REPLAYING in terminal.text:
                    timing = terminal.wait_for()
                times[f"{name}, whole"] = timing.settled_ms
                assert "Now: " in terminal.text, f"The amendment was refused:\n{terminal.text}"
            if "Go on?" in terminal.text:  # It would cost a creature.
                terminal.press("escape", READY)
    return times


def far_work(fight: Campaign) -> dict[str, tuple[float, float, float]]:
    """To the first answer; from an Escape meanwhile to its answer; and, left alone, to the end."""
    times = {}
    for name, (typed, key, left, done) in _FAR.items():
        with playing(fight) as terminal:
            terminal.send(typed)
            terminal.settle(0.2)
            first = terminal.press(key).changed_ms
            stopped = terminal.press("escape", left).matched_ms
        with playing(fight) as terminal:
            terminal.send(typed)
            terminal.settle(0.2)
            times[name] = first, stopped, terminal.press(key, done).matched_ms
            if "undo" in typed:
                terminal.press(":redo 60000\r", "Redone")
    return times
