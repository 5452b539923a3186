"""Between phrases the footer foresees the first owed roll, and the first request. Either may take long."""

from collections.abc import Callable

from tracker.engine.library_visit import Library, Visit
from tracker.model.commands import Roll
from tracker.model.lines import Line
from tracker.model.state import State
from tracker.model.stepwise import Stepwise
from tracker.session.underway import Underway
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import View
from tracker.views.odds import odds
from tracker.views.odds.chances import counting
from tracker.views.per_state import per_state


def with_what_waits(desk: Desk, view: View) -> View:
    if desk.state.owed:
        work = _owed_odds(desk.state, desk.save.library)
        view = view._replace(awaits=work) if work.advance() else view._replace(owed_odds=work.result())
    if not desk.phones.waiting:
        return view
    from tracker.tui.prompts.requests import with_request

    return with_request(desk, view)


@per_state
def _owed_odds(state: State, library: Callable[[], Library] | None) -> Underway[Line]:
    return Underway(_figures(state, Visit(library)))


def _figures(state: State, library: Visit) -> Stepwise[Line]:
    """The owed line names the roller and what is at stake, so a lone figure needs no words."""
    found = yield from counting(state, Roll(), library)
    figures = [span for row in odds(state, found)[:1] for span in row][1:]
    percents = [span for span in figures if span.text.endswith("%")]
    return tuple(percents if len(percents) == 1 and state.owed[0].kind in ("endure", "save") else figures)
