"""The library's list of powers: those under `powers` in any of its files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tracker.library.files import free_path
from tracker.library.index import Summary
from tracker.library.writing import write_all
from tracker.model.ability import Ability
from tracker.model.errors import TrackerError
from tracker.model.words import clean, find, unpunctuated


class ListedPower(NamedTuple):
    name: str
    written: dict[str, Any]
    file: Path
    alone: bool
    """Its file holds nothing else."""

    @property
    def ability(self) -> Ability:
        return Ability.model_validate(self.written)

    @property
    def header(self) -> str:
        level, action = self.written.get("level"), self.written.get("action")
        return " ".join(
            filter(None, [level and f"L{level}", action, self.written.get("capacity", "manifest")])
        )

    @property
    def searched(self) -> str:
        return unpunctuated(f"{self.name} {self.header}")


class PowerList:
    def __init__(self, folder: Path, summaries: dict[str, Summary]) -> None:
        self._folder = folder / "powers"
        self._problems = [it.problem for it in summaries.values() if it.problem]
        listed = (
            ListedPower(it["name"], it, Path(file), len([*held.powers, *held.rows, *held.conditions]) == 1)
            for file, held in summaries.items()
            for it in held.powers
        )
        # One in a file of its own stands in for its namesake in a longer file.
        self._by_name = {_key(it.name): it for it in sorted(listed, key=lambda it: it.alone)}

    def all(self) -> list[ListedPower]:
        return [self._by_name[key] for key in sorted(self._by_name)]

    def called(self, name: str) -> ListedPower | None:
        return self._by_name.get(_key(name))

    def named(self, name: str) -> Ability:
        """By its whole name, or the start of only one."""
        try:
            if not self._by_name:
                raise TrackerError(f'The library has no power "{clean(name)}", and no other yet.')
            return (self.called(name) or find(name, self.all(), "power called", lambda it: it.name)).ability
        except TrackerError as error:
            raise TrackerError(" ".join([str(error), *self._problems[:1]])) from error

    def keep(self, powers: Sequence[Ability]) -> None:
        """Each in a file of its own, in place of any namesake."""
        from tracker.library import yaml_text  # Searching never loads YAML.

        texts: dict[Path, str] = {}
        for power in {_key(it.name): it for it in powers}.values():
            old = self.called(power.name)
            path = (
                old.file
                if old and old.alone
                else free_path(self._folder, power.name, power.level or 0, texts)
            )
            texts[path] = yaml_text.dump({"powers": [power.model_dump(exclude_defaults=True)]})
        write_all(texts)


def _key(name: str) -> str:
    return unpunctuated(name) or name
