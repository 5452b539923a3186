"""The `powers` subcommand."""

from pathlib import Path

import click

from tracker.cli.arguments import open_library, output_options
from tracker.cli.output import deliver, say


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--add", type=click.Path(path_type=Path), metavar="FILE", help="A text file of pasted powers.")
@click.option("--replace", is_flag=True, help="With --add: in place of those with the same names.")
@output_options
def powers(
    words: tuple[str, ...], add: Path | None, replace: bool, output: str | None, overwrite: bool
) -> None:
    """List the library's Enigma powers, or add to them."""
    known = open_library().powers()
    if not add:
        found = [f"{it.name}  {it.header}" for it in known.search(" ".join(words))]
        deliver(found or ["The library lists no such power."], output, overwrite)
        return
    if output is not None:
        raise click.UsageError("--output goes with a search.")
    from tracker.library.powers.reading import read_power_file, unread

    read = read_power_file(add)
    kept = known.keep(read, replace)
    for power in read:
        say(f"{power.name}: {'added' if power in kept else 'listed already; --replace replaces it'}")
        for sentence in unread(power) if power in kept else ():
            say(f"  only shown: {sentence}")


COMMANDS = [powers]
