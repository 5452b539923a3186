"""What the players may see. All of it passes through `project`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.views.players.events import seen_story
from tracker.views.players.veil import Veil


class Seen(NamedTuple):
    """A state and steps that hold no secret, so that any view can be drawn from them."""

    state: State
    story: Iterator[list[Step]]


def project(state: State, story: Iterable[list[Step]] = ()) -> Seen:
    """`story` leads up to `state`. A thing is told only if it was public then and is no secret now."""
    veil = Veil(state)
    return Seen(veil.over(state), seen_story(veil, story))
