"""What the players may see. All of it passes through here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tracker.model.evolve import Step
from tracker.model.lines import Line
from tracker.model.state import State
from tracker.views.narration import narrate
from tracker.views.players.present import SeenState, seen_state
from tracker.views.players.story import seen_backwards, seen_story
from tracker.views.players.viewpoint import Viewpoint


class Seen(NamedTuple):
    """A state and steps that hold no secret, so that any view can be drawn from them."""

    state: SeenState
    story: Iterator[list[Step]]


def project(state: State, story: Iterable[list[Step]] = ()) -> Seen:
    """`story` leads up to `state`. A thing is told only if it was public then and is no secret now."""
    view = Viewpoint(state)
    return Seen(seen_state(view, state), seen_story(view, story))


def last_lines(
    state: State, latest: Callable[[int], Sequence[list[Step]]], lines: int, reaches: Iterable[int]
) -> list[Line]:
    """The end of the players' log. `latest` gives up to so many of the last commands.

    Commands that the players did not see leave no lines, so it reaches further back until the log is full.
    """
    log: list[Line] = []
    for back in reaches:
        story, log = latest(back), []
        for command in seen_backwards(Viewpoint(state), story, crowd=lines):
            if len(log := narrate(command) + log) >= lines:
                return log[-lines:]
        if len(story) < back:
            break
    return log
