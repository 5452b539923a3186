"""The past in words: the commands that stand, and what a correction does to them."""

from collections.abc import Iterator

from tracker.commands.writing import written
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.evolve import Step, steps
from tracker.model.lines import Line, Span, dim, line, words
from tracker.session.corrections import Correction, Erase, Untake, position_of
from tracker.session.history import History
from tracker.session.open_save import OpenSave
from tracker.session.own_undo import RedoBeneath, UndoBeneath, as_meant
from tracker.session.replay import Blocker, Revision
from tracker.views.differences import in_one_line
from tracker.views.narration import narrate, report

_MOST_LISTED = 20


def wording(history: History, position: int) -> str:
    """The command at this position or, where the save does not hold it, what the log says of it."""
    if command := history.record(position).asked():
        return written(command, history.state_at(position))
    told = narrate(next(history.story(position, position + 1)))
    return f"({words(told[0]) if told else 'nothing that the log tells'})"


def consequences(history: History, revision: Revision, preview: bool = False) -> list[Line]:
    """What will differ now, and what becomes of the later commands."""
    if revision.unreadable:
        return list(_listed(history, "Cannot be replayed", revision.unreadable[-1:]))
    untaken = history.state.reactions_to_come
    return [
        line(Span("Now: ", "accent"), in_one_line(history.state, revision.state)),
        *(line(Span(f"{it.name} is taken out of its hit.", "warn")) for it in untaken),
        *_listed(history, "No longer applies", revision.left_out),
        *_listed(history, "Differs even unamended", [] if preview else revision.drifts()),
        *(line(Span(dropped.why, "warn")) for dropped in revision.dropped),
    ]


def _listed(history: History, heading: str, obstacles: list[Blocker]) -> Iterator[Line]:
    for position, why in obstacles[:_MOST_LISTED]:
        which = f"{history.position - position} back, {wording(history, position)}"
        yield line(Span(f"{heading}: ", "bad"), which, dim(f": {why}"))
    if len(obstacles) > _MOST_LISTED:
        yield line(Span(f"{heading}: ", "bad"), f"{len(obstacles) - _MOST_LISTED} more")


def carry_out(save: OpenSave, command: Command) -> list[Line]:
    """Give any command. Returns what it did."""
    command = as_meant(save.history, command)
    if isinstance(command, RedoBeneath):
        before = save.state
        save.execute(command)
        return [line(Span("Redone: ", "warn"), in_one_line(before, save.state))]
    if not isinstance(command, Correction):
        return report(command, save.execute(command))
    if isinstance(command, Untake):
        return correct(save, command)
    history = save.history
    position = position_of(history, command.back)
    if isinstance(command, Erase):
        done = "Undone: " if isinstance(command, UndoBeneath) else "Erased: "
        return [line(Span(done, "warn"), wording(history, position)), *correct(save, command)]
    return [*narrate(_its_steps(history, position, save.plan(command))), *correct(save, command)]


def _its_steps(history: History, position: int, revision: Revision) -> list[Step]:
    """Of the new command. The stretch starts before it if a reaction reaches back to an earlier hit."""
    earlier = {history.record(at).serial for at in range(revision.start, position)}
    state = history.state_at(revision.start)
    for record in revision.records:
        taken = list(steps(state, record.events))
        if record.serial not in earlier:
            return taken
        state = taken[-1].after if taken else state
    return []


def correct(save: OpenSave, correction: Correction) -> list[Line]:
    """Returns its consequences, or raises them if they need the GM's word."""
    revision = save.plan(correction)
    told = consequences(save.history, revision)
    if revision.is_obstructed(correction.drop, correction.accept):
        raise TrackerError("\n  ".join([_way_out(revision, correction), *map(words, told)]))
    save.adopt(revision, correction.drop, correction.accept, correction.giver)
    return told


def _way_out(revision: Revision, correction: Correction) -> str:
    if revision.unreadable:
        return "Nothing has changed: a later command stands in the way."
    needed = [
        f"{flag} {does}"
        for flag, does, wanted in (
            ("--drop", "to leave out what no longer applies", revision.left_out and not correction.drop),
            ("--accept", "to take what today's rules give", revision.drifts() and not correction.accept),
        )
        if wanted
    ]
    put = f"Before the {correction.back}, put" if correction.back else "Add"
    return f"Nothing has changed. {put} {', and '.join(needed)}."
