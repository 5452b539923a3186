"""Between phrases the footer foresees the first owed roll, and the first request. Either may take long."""

from tracker.model.commands import Roll
from tracker.model.lines import Line
from tracker.model.state import State
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import View
from tracker.views.odds import odds
from tracker.views.odds.counting import Chances


def with_what_waits(desk: Desk, view: View) -> View:
    if desk.state.owed:
        if (work := desk.odds(Roll())).advance():
            view = view._replace(awaits=work)
        else:
            view = view._replace(owed_odds=_figures(desk.state, work.result()))
    if not desk.phones.waiting:
        return view
    from tracker.tui.prompts.requests import with_request

    return with_request(desk, view)


def _figures(state: State, found: dict[int, Chances]) -> Line:
    """The owed line names the roller and what is at stake, so a lone figure needs no words."""
    figures = [span for row in odds(state, found)[:1] for span in row][1:]
    percents = [span for span in figures if span.text.endswith("%")]
    return tuple(percents if len(percents) == 1 and state.owed[0].kind in ("endure", "save") else figures)
