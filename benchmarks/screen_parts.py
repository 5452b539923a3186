"""The parts that time a screen. Each one's docstring is its line in --help."""

import subprocess
import sys
from collections import defaultdict
from itertools import chain
from pathlib import Path
from statistics import median

import click

from benchmarks import keys, phones, scripts, slow_keys
from benchmarks.bench import CROWD, HUGE, REAL, REAL_CROWD, SIZES, SMALL, Bench, Size
from benchmarks.fights import played_on, stock_the_shelf
from benchmarks.keys import BARE, TRACKER, Samples
from benchmarks.report import against, row, spread, table
from tracker.session import folders

_POSTING = Path(sys.prefix) / "posting"


def _posting() -> list[str]:
    program = _POSTING / "bin" / "posting"
    if not program.exists():
        subprocess.run([sys.executable, "-m", "venv", _POSTING], check=True)
        subprocess.run([program.with_name("pip"), "install", "--quiet", "posting>=2.11,<3"], check=True)
    return [str(program)]


def starts(bench: Bench) -> None:
    """Resuming, show, do and list, against the bare app and Posting."""
    fights, home = bench.fights(*SIZES), str(folders.data_folder())
    elsewhere = {"cwd": home, "env": {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}}
    times: Samples = defaultdict(list)
    for nth in range(bench.runs):  # They take turns, so that a change in the machine's load falls on all.
        times["A bare Textual app"].append(keys.start(BARE, "Ready"))
        times["Posting"].append(keys.start(_posting(), "Collection", **elsewhere))
        names = {size: each[nth % len(each)].name for size, each in fights.items()}
        for size, name in names.items():
            times[f"Resume, {size.name}"].append(keys.start([*TRACKER, "open", name], keys.READY))
        for size in filter(names.get, (SMALL, REAL)):
            times[f"`tracker show`, {size.name}"].append(scripts.run("show", names[size]).ms)
            times[f"`tracker do`, {size.name}"].append(scripts.run("do", names[size], "undo", "redo").ms)
        times["`tracker list`"].append(scripts.run("list").ms)
    table("Start", "ms", "× bare", "× Posting")
    bare, other = median(times["A bare Textual app"]), median(times["Posting"])
    for name, ms in ((name, median(each)) for name, each in times.items()):
        row(name, f"{ms:.0f}", f"{ms / bare:.2f}", f"{ms / other:.2f}")


def key_times(bench: Bench) -> None:
    """The GM's keys. Real fights are shared with five phones."""
    fights = bench.fights(*SIZES)
    bare: list[float] = []
    times: dict[Size, Samples] = {size: defaultdict(list) for size in fights}
    for size, each in fights.items():
        timed = phones.table_keys if size.origin == "imported" else keys.table_keys
        for fight in each:
            bare += keys.bare_keys(bench.runs)
            for kind, samples in timed(fight, bench.rounds(size)).items():
                times[size][kind] += samples
    table("Key, median / p99 in ms", *(size.name for size in fights))
    for kind in times[SMALL]:
        row(kind, *(spread(each[kind]) for each in times.values()))
    together = [list(chain(*each.values())) for each in times.values()]
    row("all keys", *map(spread, together))
    row(
        f"median × the bare app's key ({median(bare):.1f} ms)",
        *(f"{median(each) / median(bare):.1f}" for each in together),
    )


def _columns(title: str, bench: Bench, columns: dict[Size, dict[str, float]]) -> None:
    table(f"{title}, ms (× the bare key)", *(size.name for size in columns))
    for name in dict.fromkeys(chain(*columns.values())):
        row(name, *(against(it[name], bench.bare_key) if name in it else "" for it in columns.values()))


def first_uses(bench: Bench) -> None:
    """The first opening of each screen, with 200 encounters on the shelf; and Escape."""
    fights = bench.fights(SMALL, CROWD, REAL, REAL_CROWD)
    stock_the_shelf(200, bench.seed)
    _columns("First use", bench, {size: slow_keys.first_uses(each[0]) for size, each in fights.items()})


def busy_turns(bench: Bench) -> None:
    """Abilities on several targets, and the offers that follow."""
    times: dict[Size, Samples] = defaultdict(lambda: defaultdict(list))
    for size, each in bench.fights(SMALL, CROWD, REAL, REAL_CROWD).items():
        for fight in each:
            for kind, samples in slow_keys.busy_turns(played_on(fight, 0, 0), bench.rounds(size)).items():
                times[size][kind] += samples
    table(
        f"First answer, median / p99 in ms (the bare key is {bench.bare_key:.1f})", *(it.name for it in times)
    )
    for kind in times[SMALL]:
        row(kind, *(spread(each[kind]) for each in times.values()))


def amending(bench: Bench) -> None:
    """Previewing and giving an amendment 100 commands back in a fight, and 1,000 back over several."""
    fights = bench.fights(*SIZES)
    columns = {}
    for size, each in fights.items():
        times = [slow_keys.amending(played_on(fight, 100, bench.seed)) for fight in each]
        columns[size] = {name: median(it[name] for it in times) for name in times[0]}
    _columns("Amend", bench, columns)


def far(bench: Bench) -> None:
    """A far undo, a far amendment, # and a timeline search in one fight of 100,000 commands."""
    [fight] = bench.fights(HUGE)[HUGE]
    table("After 100,000 commands, ms (× the bare key)", "First answer", "Escape meanwhile", "Done")
    for name, (first, stopped, done) in slow_keys.far_work(fight).items():
        row(name, against(first, bench.bare_key), against(stopped, bench.bare_key), f"{done:,.0f}")


def players(bench: Bench) -> None:
    """The GM's key to `watch` and to five phones."""
    fights = bench.fights(SMALL, CROWD, REAL, REAL_CROWD)
    times: dict[Size, Samples] = {size: defaultdict(list) for size in fights}
    for size, each in fights.items():
        for fight in each:
            times[size]["the GM's key to `watch`"] += keys.watching(fight, bench.rounds(size))
            for kind, samples in phones.sharing(fight, bench.rounds(size)).items():
                times[size][kind] += samples
    table(f"Median / p99 in ms (the bare key is {bench.bare_key:.1f})", *(size.name for size in fights))
    for kind in times[SMALL]:
        row(kind, *(spread(each[kind]) for each in times.values()))


def idle(bench: Bench) -> None:
    """What an app that is left alone draws and uses."""
    drawn, percent = keys.idle(bench.fights(SMALL)[SMALL][0])
    click.echo(f"\nIdle: {drawn} bytes drawn, {percent:.1f}% of a core")


PARTS = {
    "start": starts,
    "keys": key_times,
    "first": first_uses,
    "busy": busy_turns,
    "amend": amending,
    "far": far,
    "players": players,
    "idle": idle,
}
