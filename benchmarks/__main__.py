"""Run the benchmark, and print its results as Markdown tables."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from pathlib import Path
from random import randrange
from statistics import median, quantiles

import click

import tracker
from benchmarks import keys, phones, scripts
from benchmarks.fights import Campaign, campaign, party_alone
from benchmarks.keys import BARE, TRACKER, Samples
from tracker.model.terms import RULES_NAMES
from tracker.session import folders

SIZES = {"12 combatants": (12, 40), "300 combatants": (300, 40), "10,000 commands": (12, 10_000)}
SMALL, _, LONG = SIZES
PARTS = ("start", "keys", "watch", "phones", "scripts", "huge", "idle")
_POSTING = Path(sys.prefix) / "posting"


def table(*headings: str) -> None:
    click.echo(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")


def row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


def generated(*wanted: tuple) -> list[Campaign]:
    """In other processes, since a child's peak memory counts that of its parent."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(campaign, *zip(*wanted, strict=True)))


def posting() -> list[str]:
    program = _POSTING / "bin" / "posting"
    if not program.exists():
        subprocess.run([sys.executable, "-m", "venv", _POSTING], check=True)
        subprocess.run([program.with_name("pip"), "install", "--quiet", "posting>=2.11,<3"], check=True)
    return [str(program)]


def starts(fights: dict[str, list[Campaign]], runs: int) -> None:
    """The programs take turns, so that a change in the machine's load falls on all alike."""
    home = str(folders.data_folder())
    elsewhere = {"cwd": home, "env": {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}}
    times: Samples = defaultdict(list)
    for nth in range(runs):
        times["A bare Textual app"].append(keys.start(BARE, "Ready"))
        times["Posting"].append(keys.start(posting(), "Collection", **elsewhere))
        for size, each in fights.items():
            times[f"Resume, {size}"].append(
                keys.start([*TRACKER, "open", each[nth % len(each)].name], "Initiative")
            )
        small = fights[SMALL][nth % len(fights[SMALL])].name
        for arguments in (["show", small], ["do", small, "undo", "redo"], ["list"]):
            times[f"`tracker {arguments[0]}`"].append(scripts.run(*arguments).ms)
    table("Start", "ms", "× bare", "× Posting")
    bare, other = median(times["A bare Textual app"]), median(times["Posting"])
    for name, ms in ((name, median(each)) for name, each in times.items()):
        row(name, f"{ms:.0f}", f"{ms / bare:.2f}", f"{ms / other:.2f}")


def key_times(fights: dict[str, list[Campaign]], rounds: int) -> None:
    bare: list[float] = []
    times: dict[str, Samples] = {size: defaultdict(list) for size in fights}
    for nth in range(len(RULES_NAMES)):
        for size, each in fights.items():
            bare += keys.bare_keys(3 * rounds)
            for kind, samples in keys.table_keys(each[nth], rounds).items():
                times[size][kind] += samples
    table("Key, median / p99 in ms", *fights)
    for kind in times[SMALL]:
        row(kind, *(_spread(each[kind]) for each in times.values()))
    together = [list(chain(*each.values())) for each in times.values()]
    row("all keys", *map(_spread, together))
    row(
        f"median × the bare app's key ({median(bare):.1f} ms)",
        *(f"{median(each) / median(bare):.1f}" for each in together),
    )
    opened = [[keys.screens(fight) for fight in each] for each in fights.values()]
    for name in opened[0][0]:
        row(f"opening the {name}, at worst", *(f"{max(it[name] for it in each):.0f}" for each in opened))


def _spread(samples: list[float]) -> str:
    return f"{median(samples):.1f} / {quantiles(samples, n=100, method='inclusive')[98]:.1f}"


def throughput(fights: list[Campaign], seed: int) -> None:
    table("`tracker do` from standard input", "commands a second")
    for nth, (rules, fight) in enumerate(zip(RULES_NAMES, fights, strict=True)):
        party_alone(rules, rules, seed + nth)
        row(rules, f"{len(fight.commands) / scripts.run('do', rules, lines=fight.commands).ms * 1000:,.0f}")


def huge(long: Campaign, seed: int) -> None:
    [longer] = generated(("huge", RULES_NAMES[0], 12, 100_000, seed))
    table("ms (peak MB)", "10,000 commands", "100,000 commands")
    row("resume", *(f"{keys.start([*TRACKER, 'open', it.name], 'Initiative'):,.0f}" for it in (long, longer)))
    for name, arguments in {"show": [], "recap": [], "do": ["undo"] * 1000}.items():
        _timed_row(
            "undo 1,000 deep" if arguments else name,
            [scripts.run(name, it.name, *arguments) for it in (long, longer)],
        )
    for cache in folders.saves_folder().glob(".*.checkpoint"):
        cache.unlink()
    _timed_row("show, with the checkpoint deleted", [scripts.run("show", it.name) for it in (long, longer)])


def _timed_row(name: str, runs: list[scripts.Run]) -> None:
    row(name, *(f"{run.ms:,.0f} ({run.megabytes:.0f})" for run in runs))


@click.command()
@click.option("--bestiary", type=click.Path(exists=True), help="Files to import into the library first.")
@click.option("--seed", type=int, default=lambda: randrange(10**6), help="New for each run, unless given.")
@click.option("--runs", default=9, help="Starts of each program, and passes over the keys of each fight.")
@click.option("--only", type=click.Choice(PARTS), multiple=True)
def main(bestiary: str | None, seed: int, runs: int, only: tuple[str, ...]) -> None:
    os.environ["TRACKER_HOME"] = home = tempfile.mkdtemp()
    click.get_current_context().call_on_close(lambda: shutil.rmtree(home))
    click.echo(
        f"Seed {seed}, Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}"
    )
    compile_dir(Path(tracker.__file__).parent, quiet=1)  # as an installer does, and has done for the others
    if bestiary:
        click.echo(f"Importing the bestiary: {scripts.run('import', bestiary).ms:,.0f} ms")
    fights = {
        size: generated(
            *((f"{size} {rules}", rules, *shape, seed + nth) for nth, rules in enumerate(RULES_NAMES))
        )
        for size, shape in SIZES.items()
    }
    parts = only or PARTS
    if "start" in parts:
        starts(fights, runs)
    if "keys" in parts:
        key_times(fights, runs)
    if "watch" in parts:
        table("Median / p99 in ms", *fights)
        followed = ([ms for fight in each for ms in keys.watching(fight, runs)] for each in fights.values())
        row("the GM's key to the players' screen", *map(_spread, followed))
    if "phones" in parts:
        table("Shared, median / p99 in ms", *fights)
        shared = [[phones.sharing(fight, runs) for fight in each] for each in fights.values()]
        for kind in shared[0][0]:
            row(kind, *(_spread([ms for samples in each for ms in samples[kind]]) for each in shared))
    if "scripts" in parts:
        throughput(fights[LONG], seed)
    if "huge" in parts:
        huge(fights[LONG][0], seed)
    if "idle" in parts:
        drawn, percent = keys.idle(fights[SMALL][0])
        click.echo(f"\nIdle: {drawn} bytes drawn, {percent:.1f}% of a core")


if __name__ == "__main__":
    main()
