"""The whole table as plain lines, for `tracker show`."""

from tracker.model.lines import Line, joined, line
from tracker.model.state import State
from tracker.views import roster, round_strip
from tracker.views.narration import owed_roll
from tracker.views.offers import on_offer

_WIDTH = 120


def overview(state: State) -> list[Line]:
    lines = [
        line(f"{state.name} · {state.rules}"),
        joined([line(f"{round_strip.title(state)}:"), round_strip.progress(state), round_strip.pools(state)]),
        round_strip.objective(state),
        round_strip.scene(state),
        *roster.rows(state, roster.places(state), _WIDTH),
        *round_strip.choices(state),
        *(line("Owed: ", owed_roll(state, owed)) for owed in state.owed),
        *on_offer(state),
    ]
    return [each for each in lines if each]
