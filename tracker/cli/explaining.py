"""The `explain` subcommand."""

import click

from tracker.cli.arguments import RULES, open_library
from tracker.cli.output import say
from tracker.model.terms import RulesName
from tracker.session import folders


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--rules", type=RULES, help="Under these rules, with no save.")
@click.option("--save", metavar="SAVE", help="Under this save's rules. The default is the one played last.")
def explain(words: tuple[str, ...], rules: RulesName | None, save: str | None) -> None:
    """Say what a condition, a maneuver, a rule term or a library ability does."""
    from tracker.commands import explaining
    from tracker.model.lines import words as plain
    from tracker.model.state import State
    from tracker.session.history import History

    if rules and save:
        raise click.UsageError("Give --rules or --save, not both: a save has rules of its own.")
    path = folders.existing_save(save) if save else None if rules else next(iter(folders.saves()), None)
    state = History.read(path).state if path else State(rules=rules or "hybrid")
    say("\n".join(map(plain, explaining.explain(state, open_library(), words))))


COMMANDS = [explain]
