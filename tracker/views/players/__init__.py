"""What the players may see. All of it passes through here."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.views.players.present import SeenState, seen_state
from tracker.views.players.story import seen_story
from tracker.views.players.viewpoint import Viewpoint


class Seen(NamedTuple):
    """A state and steps that hold no secret, so that any view can be drawn from them."""

    state: SeenState
    story: Iterator[list[Step]]


def project(state: State, story: Iterable[list[Step]] = ()) -> Seen:
    """`story` leads up to `state`. A thing is told only if it was public then and is no secret now."""
    view = Viewpoint(state)
    return Seen(seen_state(view, state), seen_story(view, story))


def project_story(state: State, story: Iterable[list[Step]], lines: int) -> Iterator[list[Step]]:
    """As `project`, for the story alone, of which only the last so many lines are wanted."""
    return seen_story(Viewpoint(state), story, crowd=lines)
