"""Changing the numbers in a tier's wording."""

import re


def more_damage(line: str, bonus: int) -> str:
    """A tier whose opening damage is greater."""
    opening = re.match(r"(?:(\d*d\d+ \+ )?(\d{1,6})\b|\d*d\d+|[MARIP]\b(?! ?<))(?=[^;]*\bdamage\b)", line)
    if not opening or not bonus:
        return line
    if opening[2]:
        return f"{opening[1] or ''}{max(0, int(opening[2]) + bonus)}{line[opening.end() :]}"
    return f"{bonus} + {line}"
