"""Renaming and deleting saves. A deleted save is only moved, so that it can be had back."""

import shutil
from contextlib import suppress
from pathlib import Path

from tracker.model.errors import TrackerError
from tracker.model.words import clean, fold, suggest
from tracker.session import folders
from tracker.session.beside import beside
from tracker.session.log_file import lock_file, locked
from tracker.session.log_lines import explained


def require_free(save: Path, new: Path) -> None:
    holder = folders.holder(new)
    recased = holder and new.name != save.name and fold(new.name) == fold(save.name) and holder.samefile(save)
    if holder and not recased:
        raise TrackerError(clean(f"{holder} already exists. Choose another name."))


def rename(save: Path, new: Path) -> None:
    require_free(save, new)
    _move(save, new)


def delete(save: Path) -> Path:
    """Each goes into a numbered folder of its own, so that it keeps its name beside any namesake."""
    last = max((int(path.parent.name) for path in deleted()), default=0)
    _move(save, kept := _bin() / str(last + 1) / save.name)
    return kept


def deleted() -> list[Path]:
    """The last to be deleted comes first."""
    found = (path for path in _bin().glob("*/[!.]*") if path.parent.name.isdecimal())
    return sorted(found, key=lambda path: int(path.parent.name), reverse=True)


def find_deleted(name: str) -> Path:
    for path in deleted():
        if fold(name) in (fold(path.stem), fold(path.name)):
            return path
    raise TrackerError(
        clean(f'No deleted save is called "{name}".{suggest(name, [it.stem for it in deleted()])}')
    )


def restore(kept: Path, new: Path | None = None) -> Path:
    """Under its own name, unless another save has taken that."""
    own = folders.saves_folder() / f"{kept.stem}{folders.SUFFIX}"
    path = new or (folders.unused_save(kept.stem, "-restored") if folders.holder(own) else own)
    rename(kept, path)
    with suppress(OSError):
        kept.parent.rmdir()
    return path


def _bin() -> Path:
    return folders.saves_folder() / "deleted"


def _move(save: Path, to: Path) -> None:
    """A damaged save may not look like one, so its suffix is enough."""
    if save.suffix != folders.SUFFIX and not folders.is_save(save):
        raise TrackerError(clean(f"{save} is not a save."))
    lock = lock_file(save)
    with explained("move", save), locked(save):
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(save, to)
        for kind in ("checkpoint", "played"):  # they only save time, so the move stands without them
            with suppress(OSError):
                beside(to, kind).unlink(missing_ok=True)
                shutil.move(beside(save, kind), beside(to, kind))
    with suppress(OSError):
        lock.unlink()
