"""How the screen words a failure."""

from tracker.model.lines import Line, Span, line


def problem(text: str) -> Line:
    return line(Span(text, "bad"))


def forceable(refusal: Exception, keys: str) -> Line:
    return line(problem(str(refusal)), Span(f"  {keys}", "key"), " forces it")
