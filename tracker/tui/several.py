"""One phrase that names several creatures, for a command that takes one."""

from collections.abc import Callable

from tracker.engine.decide import Outcome
from tracker.engine.library_visit import Visit
from tracker.model.commands import Command
from tracker.model.dice import Dice
from tracker.model.state import State
from tracker.rulesets import decide


class Several(Command):
    commands: tuple[Command, ...]


def parts(command: Command) -> list[Command]:
    if isinstance(command, Several):
        return [each.but(force=command.force) for each in command.commands]
    return [command]


def decide_each(
    state: State, command: Command, dice: Callable[[int], Dice | None], library: Visit
) -> Outcome:
    """Each part follows on from the one before, with the dice for its place."""
    outcome = Outcome((), state, command)
    for nth, part in enumerate(parts(command)):
        following = decide(outcome.state, part, dice(nth), library=library)
        outcome = following._replace(events=outcome.events + following.events)
        if outcome.unrolled:
            break
    return outcome
