"""The subcommand that lists the commands that stand."""

import json

import click

from tracker.cli.arguments import output_options, save_argument
from tracker.cli.garbage import collect_again
from tracker.cli.output import deliver
from tracker.cli.scripting import read_save


@click.command()
@save_argument
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@output_options
def history(save: str, as_json: bool, output: str | None, overwrite: bool) -> None:
    """List the commands that stand, each with its N for amend, insert and erase."""
    from tracker.commands.correcting import wording
    from tracker.model.lines import aside
    from tracker.session.givers import credit

    past = read_save(save)
    collect_again()
    positions = range(past.header.setup, past.position)
    if as_json:
        rows = [
            {"n": past.position - at, "command": wording(past, at), "by": past.record(at).by or None}
            for at in positions
        ]
        deliver([json.dumps(rows, ensure_ascii=False, indent=1)], output, overwrite)
    else:
        width = len(str(len(positions)))
        told = ((at, wording(past, at), aside(credit(past.record(at).by)).text) for at in positions)
        deliver((f"{past.position - at:>{width}}  {text}{by}" for at, text, by in told), output, overwrite)


COMMANDS = [history]
