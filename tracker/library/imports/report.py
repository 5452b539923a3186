"""What an import did, in words."""

from collections import defaultdict
from dataclasses import dataclass, field

from tracker.model.words import clean, counted, listed

_NAMED = 6


@dataclass
class Report:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    fuller: list[str] = field(default_factory=list)
    """Not taken, because the library has a fuller entry or the hero at a higher level."""
    edited: list[str] = field(default_factory=list)
    """The files that were left alone because the user has changed them."""
    skipped: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Names, by the reason for passing over them."""
    namesakes: list[str] = field(default_factory=list)
    """What to call those that came in beside another of their name."""
    shelved: list[str] = field(default_factory=list)
    on_the_shelf: list[str] = field(default_factory=list)
    """Encounters that were there already."""
    ids: int = 0
    """How many of Forge Steel's ids came in a list of their own."""
    remarks: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def succeeded(self) -> bool:
        """Whether anything came in or was already there."""
        creatures = self.added or self.updated or self.unchanged or self.fuller or self.edited
        return bool(creatures or self.shelved or self.on_the_shelf or self.ids)

    def lines(self) -> list[str]:
        groups = {
            "Imported {}": self.added,
            "Updated {}": self.updated,
            "Already had {}": self.unchanged,
            "Kept the fuller or higher-level entry for {}": self.fuller,
        }
        lines = [
            f"{heading.format(counted(len(names), 'creature'))}: {_some(names)}."
            for heading, names in groups.items()
            if names
        ]
        lines += [
            f"Kept {file}, which you have edited. Delete it to take the import's." for file in self.edited
        ]
        if self.namesakes:
            keys = _some([f'"{key}"' for key in self.namesakes])
            lines.append(f"Kept beside a different creature of the same name: {keys}.")
        fights = {"Put {} on the shelf": self.shelved, "The shelf already had {}": self.on_the_shelf}
        lines += [
            f"{heading.format(counted(len(names), 'encounter'))}: {_some(names)}."
            for heading, names in fights.items()
            if names
        ]
        lines += [f"Learnt {counted(self.ids, 'Forge Steel id')}."] if self.ids else []
        lines += dict.fromkeys(self.remarks)
        lines += [f"Skipped {_some(names, 3)}: {why}." for why, names in self.skipped.items()]
        lines += [f"Skipped {error}" for error in self.errors]
        return [clean(line) for line in (lines if self.succeeded else [*lines, "Nothing was imported."])]


def _some(names: list[str], most: int = _NAMED) -> str:
    shown = list(dict.fromkeys(names))
    return listed(shown if len(shown) <= most + 1 else [*shown[:most], f"{len(names) - most} more"])
