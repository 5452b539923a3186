"""The library's list of powers: those under `powers` in any of its files."""

from collections.abc import Sequence
from functools import lru_cache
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
        return _searched(f"{self.name} {self.header}")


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

    def search(self, query: str) -> list[ListedPower]:
        """By any words of its name or its header, those that start its name first."""
        wanted = unpunctuated(query)
        found = [it for it in self.all() if all(word in it.searched for word in wanted.split())]
        return sorted(found, key=lambda it: not it.searched.startswith(wanted))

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

    def keep(self, powers: Sequence[Ability], replace: bool = False) -> list[Ability]:
        """Each in a file of its own. Returns those that it kept: a namesake stays, without `replace`."""
        from tracker.library import yaml_text  # Searching never loads YAML.

        texts: dict[Path, str] = {}
        kept = {_key(it.name): it for it in powers if replace or not self.called(it.name)}
        for power in kept.values():
            old = self.called(power.name)
            path = (
                old.file
                if old and old.alone
                else free_path(self._folder, power.name, power.level or 0, texts)
            )
            texts[path] = yaml_text.dump({"powers": [power.model_dump(exclude_defaults=True)]})
        write_all(texts)
        return list(kept.values())


_searched = lru_cache(maxsize=1024)(unpunctuated)


def _key(name: str) -> str:
    return unpunctuated(name) or name
