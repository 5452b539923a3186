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
_NAME_BYTES = 220  # File systems allow 255, and the files beside a save have longer names.
# What Windows cannot store in a file's name, refused everywhere so that saves can be copied anywhere.
_UNSTORABLE = r'(?i)[<>:"/\\|?*]|^\.|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)'


def expanded(path: str) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def _chosen_home() -> Path | None:
    home = os.environ.get("TRACKER_HOME")
    return expanded(home).absolute() if home else None


def data_folder() -> Path:
    if home := _chosen_home():
        return home
    from platformdirs import user_data_path

    return user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    here = Path("saves")
    return here.absolute() if not _chosen_home() and here.is_dir() else data_folder() / "saves"


def library_folder() -> Path:
    return data_folder() / "library"


def config_file() -> Path:
    from platformdirs import user_config_path

    return (_chosen_home() or user_config_path(_APP, appauthor=False)) / "config.toml"


def saves() -> list[Path]:
    """The one played last comes first."""
    found = (path for path in saves_folder().glob(f"[!.]*{SUFFIX}") if _is_file(path))
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def named_save(name: str) -> Path:
    stem = name.removesuffix(SUFFIX)
    if (
        not stem
        or stem != clean(stem)
        or len(stem) > NAME_LENGTH
        or len(stem.encode()) > _NAME_BYTES
        or re.search(_UNSTORABLE, stem)
    ):
        raise TrackerError(
            f'"{clean(name)[:NAME_LENGTH]}" cannot name a save. Use up to {NAME_LENGTH} characters, '
            'none of < > : " / \\ | ? *, and no dot or space at either end.'
        )
    return saves_folder() / f"{stem}{SUFFIX}"


def save_path(save: str) -> Path:
    """A name in the saves folder, or a path."""
    path = expanded(save)
    if path.name == save:
        return path if path.suffix == SUFFIX and _is_file(path) else named_save(save)
    if os.path.isdir(path):  # noqa: PTH112
        raise TrackerError(f"{clean(save)} is a folder, not a save.")
    return path if path.suffix or _is_file(path) else path.with_name(f"{path.name}{SUFFIX}")


def existing_save(save: str) -> Path:
    listed = saves_folder() / f"{save}{SUFFIX}"  # A save that was copied in may have any name.
    path = listed if listed.stem == save and _is_file(listed) else save_path(save)
    if _is_file(path):
        return path
    known = saves()
    if len(alike := [other for other in known if fold(other.stem) == fold(save)]) == 1:
        return alike[0]
    raise TrackerError(clean(f'There is no save "{save}".{suggest(save, [other.stem for other in known])}'))


def unused_save(title: str, ending: str = "") -> Path:
    """A free name that recalls a title."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:40].strip("-")
    stem = (stem if stem and not re.search(_UNSTORABLE, stem) else "fight") + ending
    paths = (named_save(stem if nth == 1 else f"{stem}-{nth}") for nth in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def describe(save: Path) -> str:
    """A save's title and rules, from its header alone."""
    try:
        with save.open("rb") as file:
            header = json.loads(file.readline(1 << 20))
        return clean(f"{header['name']} · {header['rules']}")
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return "cannot be read"
