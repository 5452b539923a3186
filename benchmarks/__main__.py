"""Run the benchmark, and print its results as Markdown tables."""

import os
import platform
import shutil
import tempfile
from compileall import compile_dir
from pathlib import Path
from random import randrange

import click

import tracker
from benchmarks import screen_parts, script_parts, scripts
from benchmarks.bench import Bench

PARTS = screen_parts.PARTS | script_parts.PARTS


@click.command(epilog="\b\n" + "\n".join(f"{name:8} {part.__doc__}" for name, part in PARTS.items()))
@click.option(
    "--bestiary",
    type=click.Path(exists=True),
    multiple=True,
    help="Draw Steel monsters and heroes to import, and to play real fights with.",
)
@click.option("--seed", type=int, default=lambda: randrange(10**6), help="New for each run, unless given.")
@click.option(
    "--runs",
    default=9,
    type=click.IntRange(3),
    help="Starts of each program, and passes over the keys at each size.",
)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, metavar="PART", help="See below.")
@click.option("--short", is_flag=True, help="Without the fights of 10,000 commands, which are slow to make.")
def main(bestiary: tuple[str, ...], seed: int, runs: int, only: tuple[str, ...], short: bool) -> None:
    os.environ["TRACKER_HOME"] = home = tempfile.mkdtemp()
    click.get_current_context().call_on_close(lambda: shutil.rmtree(home))
    click.echo(
        f"Seed {seed}, Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}"
    )
    compile_dir(Path(tracker.__file__).parent, quiet=1)  # as an installer does, and has done for the others
    for folder in bestiary:
        scripts.run("import", folder)
    bench = Bench(seed, runs, bestiary, long=not short)
    for name in only or PARTS:
        PARTS[name](bench)


if __name__ == "__main__":
    main()
