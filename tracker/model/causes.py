"""Why a value does not fit its model, in the GM's terms."""

import re

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tracker.model.words import clean, suggest

_NEEDS = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text (put quotes round text that holds a colon or starts with a bracket)",
    "tuple": "a list, each item on a line that starts with a dash",
    "dict": "names with values, such as {fire: 2}",
    "model": "fields, such as name: Wolf",
}


def cause(invalid: ValidationError) -> str:
    """The first thing wrong, as a sentence."""
    return clean(_explain(invalid.errors()[0]))


def _explain(error: ErrorDetails) -> str:
    steps = [step for step in error["loc"] if isinstance(step, str) and "[" not in step]
    if error["loc"][-1:] == ("[key]",):
        steps.pop()
    field = next((step for step in reversed(steps) if not step.startswith("constrained-")), "")
    kind, given, bounds = error["type"], error["input"], error.get("ctx", {})
    shown = f', not "{given[:40]}"' if isinstance(given, str) else ""
    if kind == "missing":
        return f"{field} is missing."
    if kind == "value_error":
        why = str(bounds["error"])
        return f"{field + ': ' if field else ''}{why}{'' if why[-1] in '.?' else '.'}"
    if kind == "literal_error":
        choices = re.split(", | or ", bounds["expected"].replace("'", ""))
        return f'{field} cannot be "{str(given)[:40]}".{suggest(str(given)[:40], choices)}'
    if "max_length" in bounds:
        return f"{field} is longer than the limit of {bounds['max_length']:,}."
    if "ge" in bounds or "le" in bounds:
        bound = f"least {bounds['ge']:,}" if "ge" in bounds else f"most {bounds['le']:,}"
        return f"{field} must be at {bound}, not {str(given)[:40]}."
    needs = _NEEDS.get(kind.partition("_")[0])
    return f"{field} needs {needs}{shown}." if needs and field else f"{field or 'it'}: {error['msg']}."
