"""Filling the library on a thread, so that the fight goes on meanwhile."""

from collections.abc import Callable

from tracker.library.catalog import Library
from tracker.library.imports.importing import Progress
from tracker.library.imports.report import Report
from tracker.model.lines import Line, Span, bar, line
from tracker.tui.desk import Bulletin, Desk, Finish

_CELLS = 30


def fill_library(desk: Desk, doing: str, fill: Callable[[Library, Progress], Report]) -> None:
    def gauge(filled: int) -> Line:
        return line(f"{doing} ", Span("█" * filled, "accent"), Span("░" * (_CELLS - filled), "rule"))

    def work(show: Callable[[Line], None]) -> Finish:
        shown = 0

        def progress(done: int, total: int) -> None:
            nonlocal shown
            if (filled := bar(done, total, _CELLS)) != shown:
                shown = filled
                show(gauge(filled))

        report = fill(Library(desk.library.folder), progress)  # its own, since the desk's is in use
        return lambda: _finished(desk, report)

    desk.message = gauge(0)
    desk.shell.in_background(work)


def _finished(desk: Desk, report: Report) -> Bulletin | None:
    told = report.lines()
    (desk.tell if report.succeeded else desk.complain)(told[0])
    return Bulletin("Import", [line(each) for each in told]) if len(told) > 1 else None
