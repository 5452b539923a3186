"""The parts that need no screen. Each one's docstring is its line in --help."""

import json
import tempfile
from pathlib import Path
from statistics import median

from benchmarks import keys, scripts
from benchmarks.bench import HORDE, HUGE, LONG, Bench
from benchmarks.fights import party_alone
from benchmarks.report import against, row, table
from tracker.session import folders


def recaps(bench: Bench) -> None:
    """The players' recap of 490 foes, against the plain one."""
    [fight] = bench.fights(HORDE)[HORDE]
    runs = [
        (scripts.run("recap", fight.name).ms, scripts.run("recap", fight.name, "--players").ms)
        for _ in range(bench.runs)
    ]
    plain, players = map(median, zip(*runs, strict=True))
    table(HORDE.name, "ms (× the bare start)", "× the plain recap")
    row("`recap`", against(plain, bench.bare_start), "1.0")
    row("`recap --players`", against(players, bench.bare_start), f"{players / plain:.1f}")


def imports(bench: Bench) -> None:
    """Each --bestiary, into an empty library."""
    table("Import", "ms (× the bare start)")
    for folder in bench.bestiary:
        times = []
        for _ in range(3):
            with tempfile.TemporaryDirectory() as home:
                times.append(scripts.run("import", folder, home=home).ms)
        row(Path(folder).name, against(median(times), bench.bare_start))


def copies(bench: Bench) -> None:
    """A 1 MB file of many copies of one huge sheet."""
    speeches = [{"name": f"Speech {nth}", "text": "word " * 1990} for nth in range(100)]
    table("Copies of a 1 MB sheet", "ms (× the bare start)", "Peak MB", "Save, MB")
    for count in (1, 24, 499):
        file = folders.data_folder() / "copies.json"
        file.write_text(
            json.dumps({"foes": [{"name": "Bore", "count": count, "health": 9, "abilities": speeches}]})
        )
        run = scripts.run("new", f"copies {count}", str(file), refusable=True)
        stored = (
            "refused"
            if run.refused
            else f"{folders.existing_save(f'copies {count}').stat().st_size / 1e6:.0f}"
        )
        row(count, against(run.ms, bench.bare_start), f"{run.megabytes:.0f}", stored)


def throughput(bench: Bench) -> None:
    """Commands a second through `tracker do`."""
    table("`tracker do` from standard input", "commands a second")
    for nth, (rules, fight) in enumerate(zip(LONG.rules, bench.fights(LONG).get(LONG, []), strict=False)):
        party_alone(rules, rules, bench.seed + nth)
        row(rules, f"{len(fight.commands) / scripts.run('do', rules, lines=fight.commands).ms * 1000:,.0f}")


def long_saves(bench: Bench) -> None:
    """Opening and reading saves of 10,000 and 100,000 commands."""
    fights = bench.fights(LONG, HUGE)
    names = [each[0].name for each in fights.values()]

    def timed(title: str, subcommand: str, *arguments: str) -> None:
        runs = (scripts.run(subcommand, name, *arguments) for name in names)
        row(title, *(f"{run.ms:,.0f} ({run.megabytes:.0f})" for run in runs))

    table("ms (peak MB)", *(size.name for size in fights))
    row("resume", *(f"{keys.start([*keys.TRACKER, 'open', name], keys.READY):,.0f}" for name in names))
    timed("show", "show")
    timed("recap", "recap")
    timed("undo 1,000 deep", "do", *["undo"] * 1000)
    for cache in folders.saves_folder().glob(".*.checkpoint"):
        cache.unlink()
    timed("show, with the checkpoint deleted", "show")


PARTS = {"recap": recaps, "import": imports, "copies": copies, "scripts": throughput, "long": long_saves}
