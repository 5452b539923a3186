"""Where the user's files live, and what a save's name means."""

import json
import os
import re
from itertools import count
from pathlib import Path

from tracker.model.errors import TrackerError
from tracker.model.limits import NAME_LENGTH
from tracker.model.words import clean, fold, suggest

SUFFIX = ".jsonl"
_APP = "combat-tracker"
# What Windows cannot store in a file's name, refused everywhere so that saves can be copied anywhere.
_UNSTORABLE = r'(?i)[<>:"/\\|?*]|^\.|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)'


def _chosen_home() -> Path | None:
    home = os.environ.get("TRACKER_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    if home := _chosen_home():
        return home
    from platformdirs import user_data_path

    return user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    here = Path.cwd() / "saves"
    return here if not _chosen_home() and here.is_dir() else data_folder() / "saves"


def library_folder() -> Path:
    return data_folder() / "library"


def config_file() -> Path:
    from platformdirs import user_config_path

    return (_chosen_home() or user_config_path(_APP, appauthor=False)) / "config.toml"


def saves() -> list[Path]:
    """The one played last comes first."""
    found = (path for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file())
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def named_save(name: str) -> Path:
    stem = name.removesuffix(SUFFIX)
    if (
        not stem
        or stem != clean(stem)
        or len(stem.encode()) > 2 * NAME_LENGTH
        or re.search(_UNSTORABLE, stem)
    ):
        raise TrackerError(
            f'"{clean(name)[:NAME_LENGTH]}" cannot name a save. Use up to {NAME_LENGTH} characters, '
            'none of < > : " / \\ | ? *, and no dot or space at either end.'
        )
    return saves_folder() / f"{stem}{SUFFIX}"


def save_path(save: str) -> Path:
    """A name in the saves folder, or a path."""
    path = Path(save).expanduser()
    if path.name != save:
        return path if path.suffix or path.is_file() else path.parent / f"{path.name}{SUFFIX}"
    return path if path.suffix == SUFFIX and path.is_file() else named_save(save)


def existing_save(save: str) -> Path:
    path = save_path(save)
    if path.is_file():
        return path
    known = saves()
    if len(alike := [other for other in known if fold(other.stem) == fold(save)]) == 1:
        return alike[0]
    raise TrackerError(f'There is no save "{clean(save)}".{suggest(save, [other.stem for other in known])}')


def unused_save(title: str) -> Path:
    """A free name that recalls a title."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:40].strip("-")
    stem = stem if stem and not re.search(_UNSTORABLE, stem) else "fight"
    paths = (named_save(stem if nth == 1 else f"{stem}-{nth}") for nth in count(1))
    return next(path for path in paths if not path.exists())


def describe(save: Path) -> str:
    """A save's title and rules, from its header alone."""
    try:
        with save.open("rb") as file:
            header = json.loads(file.readline(1 << 20))
        return clean(f"{header['name']} · {header['rules']}")
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return "cannot be read"
