"""Where the user's files live, and what a save's name means."""

import json
import os
import re
import shlex
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO
from unicodedata import normalize

from tracker.model.errors import TrackerError
from tracker.model.limits import NAME_LENGTH
from tracker.model.words import clean, fold, suggest
from tracker.session import played

SUFFIX = ".jsonl"
_APP = "combat-tracker"
_NAME_BYTES = 220  # File systems allow 255, and the files beside a save have longer names.
# What Windows cannot store in a file's name, refused everywhere so that saves can be copied anywhere.
_UNSTORABLE = r'[<>:"/\\|?*]|[. ]$'
_DEVICE = r"(?i)(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³]) *(?:\.|$)"
_PROJECT = Path(__file__).parents[2]
_ON_WINDOWS = os.name == "nt"


def expanded(path: str) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def unescaped(text: str) -> str:
    """On Windows a backslash parts folders, and escapes nothing."""
    return re.sub(r"\\(\W)", r"\1", text) if os.sep == "/" else text


def dragged(typed: str) -> Path:
    """A file dragged onto a terminal arrives in quotes, or with backslashes, as a shell would want it."""
    if os.path.lexists(expanded(typed)):
        return expanded(typed)
    if typed.startswith("& "):  # PowerShell's way to run it, in which a quote is doubled
        return expanded(typed[2:].strip().strip("'\"").replace("''", "'"))
    if (address := typed.strip("'\"")).lower().startswith("file://"):
        return _at_address(address)
    if typed.startswith("'") and os.sep == "/":
        with suppress(ValueError):
            return expanded(" ".join(shlex.split(typed)))
    return expanded(unescaped(typed.strip("'\"")))


def _at_address(address: str) -> Path:
    from urllib.request import url2pathname

    return Path(url2pathname(re.sub(r"(?i)^file:(?://(?:localhost)?(?=/))?", "", address)))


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
    return here.absolute() if not _chosen_home() and _is_ours(here) else data_folder() / "saves"


def _is_ours(folder: Path) -> bool:
    """Games and other programs keep a `saves` folder too."""
    in_checkout = f'name = "{_APP}"'.encode() in _start_of(folder.with_name("pyproject.toml"))
    return os.path.isdir(folder) and (in_checkout or played.has_notes(folder) or _holds_saves(folder))  # noqa: PTH112


def _start_of(file: Path) -> bytes:
    with suppress(OSError):
        if _is_file(file):
            with file.open("rb") as opened:
                return opened.read(512)
    return b""


def is_save(file: Path) -> bool:
    """By its content, whatever it is called."""
    return bool(re.search(rf'"format": *"{_APP}"'.encode(), _start_of(file)))


def is_the_trackers(file: Path) -> bool:
    """Whether it is a save, a library entry, on the shelf or the settings, or would be taken for one."""
    real = file.resolve()
    return (
        SUFFIX in map(str.lower, real.suffixes)
        or is_save(real)
        or real == config_file().resolve()
        or real.is_relative_to(library_folder().resolve())
        or real.is_relative_to(shelf_folder().resolve())
    )


def _holds_saves(folder: Path) -> bool:
    return any(map(is_save, _files_in(folder)))


def _files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.glob(f"[!.]*{SUFFIX}") if _is_file(path)]
    return []


def _folders_file() -> Path:
    return data_folder() / "save-folders.txt"


def _remembered_folders() -> list[Path]:
    with suppress(OSError):
        return [Path(os.fsdecode(line)) for line in _folders_file().read_bytes().splitlines() if line]
    return []


def note_played(save: Path) -> None:
    """Makes it the one to resume, and its folder one that can be found from anywhere."""
    played.note(save)
    folder = save.absolute().parent
    if folder != data_folder() / "saves" and folder not in _remembered_folders():
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            with _folders_file().open("ab") as file:
                file.write(os.fsencode(folder) + b"\n")


def saves_elsewhere() -> dict[Path, list[Path]]:
    """The saves in every known folder but the one in use."""
    known = [data_folder() / "saves", Path("saves"), *_remembered_folders()]
    if not _chosen_home():
        known.append(_PROJECT / "saves")
    in_use = os.path.realpath(saves_folder())
    others = (Path(folder) for folder in dict.fromkeys(map(os.path.realpath, known)) if folder != in_use)
    return {folder: found for folder in others if (found := list(filter(is_save, _files_in(folder))))}


def library_folder() -> Path:
    return data_folder() / "library"


def shelf_folder() -> Path:
    return data_folder() / "encounters"


def config_file() -> Path:
    from platformdirs import user_config_path

    return (_chosen_home() or user_config_path(_APP, appauthor=False)) / "config.toml"


def saves() -> list[Path]:
    """The one played last comes first, and copies that were never played come last."""
    found = _files_in(saves_folder())
    times = played.times(found)
    return sorted(found, key=lambda path: (times.get(path, -1), path.stat().st_mtime_ns), reverse=True)


def named_save(name: str) -> Path:
    stem = name.removesuffix(SUFFIX)
    if re.match(_DEVICE, stem):
        raise TrackerError(
            f'"{clean(name)[:NAME_LENGTH]}" cannot name a save: Windows keeps it for a device.'
        )
    if (
        not stem
        or stem.startswith(".")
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


def require_file_name(path: Path) -> None:
    """Windows would take some names for a device, or for a hidden stream of another file."""
    if _ON_WINDOWS and (re.search(_UNSTORABLE, path.name) or re.match(_DEVICE, path.name)):
        raise TrackerError(f'Windows cannot have a file named "{clean(path.name)}".')


def save_path(save: str) -> Path:
    """A name in the saves folder, or a path."""
    path = expanded(save)
    if "/" not in save and os.sep not in save:
        return path if path.suffix == SUFFIX and _is_file(path) else named_save(save)
    if os.path.isdir(path):  # noqa: PTH112
        raise TrackerError(f"{clean(save)} is a folder, not a save.")
    require_file_name(path)
    # A saves folder lists only files with the suffix, so there the ".2" of "act.2" is part of the name.
    has_suffix = path.suffix == SUFFIX if path.absolute().parent.name == "saves" else bool(path.suffix)
    return path if has_suffix or _is_file(path) else path.with_name(f"{path.name}{SUFFIX}")


def holder(path: Path) -> Path | None:
    """The file that has this name already, as Windows and macOS compare names."""
    if os.path.lexists(path):
        return path
    wanted = normalize("NFC", path.name).casefold()
    return next((it for it in _files_in(path.parent) if normalize("NFC", it.name).casefold() == wanted), None)


def existing_save(save: str) -> Path:
    listed = saves_folder() / f"{save}{SUFFIX}"  # A save that was copied in may have any name.
    path = listed if listed.stem == save and _is_file(listed) else save_path(save)
    if _is_file(path):
        return path
    known = saves()
    if len(alike := [other for other in known if fold(save) in (fold(other.stem), fold(other.name))]) == 1:
        return alike[0]
    for other in chain.from_iterable(saves_elsewhere().values()):
        if fold(save) in (fold(other.stem), fold(other.name)):
            raise TrackerError(clean(f'There is no save "{save}" in {saves_folder()}. Did you mean {other}?'))
    raise TrackerError(clean(f'There is no save "{save}".{suggest(save, [other.stem for other in known])}'))


def unused_save(title: str, ending: str = "") -> Path:
    """A free name that recalls a title."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:40].strip("-")
    stem = (stem if stem and not re.match(_DEVICE, stem) else "fight") + ending
    paths = (named_save(stem if nth == 1 else f"{stem}-{nth}") for nth in count(1))
    return next(path for path in paths if not holder(path))


def _first_line(file: BinaryIO) -> str:
    lines = (line.decode("utf-8-sig").strip() for line in iter(lambda: file.readline(1 << 20), b""))
    return next(filter(None, lines), "")


def describe(save: Path) -> str:
    """A save's title and rules, from its header alone."""
    try:
        with save.open("rb") as file:
            header, _ = json.JSONDecoder().raw_decode(_first_line(file))
        return clean(f"{header['name']} · {header['rules']}")
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return "cannot be read"
