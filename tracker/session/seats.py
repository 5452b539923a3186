"""The link's key and the players' seats. They are kept in a private file, and never in the save."""

import os
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ConfigDict, Field

from tracker.model.errors import TrackerError
from tracker.session import folders
from tracker.session.log_format import Header
from tracker.session.log_lines import explained

_KEY_BYTES = 16
_LOCK_SECONDS = 0.2  # `tracker link` holds it for a moment.


class Keys(BaseModel):
    model_config = ConfigDict(frozen=True)

    key: str = Field(default_factory=lambda: secrets.token_urlsafe(_KEY_BYTES), pattern=r"^[\w-]{22}$")
    seats: dict[str, int] = Field(default_factory=dict)
    """Each seated hero, by the hash of its phone's token."""
    host: str = ""
    port: int = 0
    save: str = ""
    """The copy that was shared last."""

    @property
    def link(self) -> str:
        return f"http://{self.host}:{self.port}/{self.key}/"

    def hero_of(self, token: str) -> int | None:
        return self.seats.get(_hashed(token))


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def keys_file(header: Header) -> Path:
    """A save's copies have its name and seed, so the link and the seats outlast a fork or a renaming."""
    return folders.data_folder() / "sharing" / f"{_hashed(f'{header.seed} {header.name}')[:24]}.json"


def _read(file: Path) -> Keys:
    """A damaged file costs the players a new scan, and no more."""
    with suppress(FileNotFoundError, ValueError):
        return Keys.model_validate_json(file.read_bytes())
    return Keys()


def _lock(file: Path, patience: float) -> FileLock:
    return FileLock(file.with_suffix(".lock"), timeout=patience, thread_local=False)


def live_link(save: Path, header: Header) -> str | None:
    file = keys_file(header)
    if not file.exists():
        return None
    with explained("read", file):
        with suppress(Timeout), _lock(file, 0):
            return None
        keys = _read(file)
    return keys.link if keys.save == str(save.resolve()) else None


class Seats:
    """Held for as long as the save is shared."""

    def __init__(self, header: Header) -> None:
        self.file = keys_file(header)
        self._lock = _lock(self.file, _LOCK_SECONDS)
        with explained("write to", self.file):
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.keys = _read(self.file)
            try:
                self._lock.acquire()
            except Timeout:
                raise TrackerError(
                    "Another tracker is sharing a copy of this save. Stop that first."
                ) from None

    def close(self) -> None:
        self._lock.release()

    def announce(self, save: Path, host: str, port: int) -> None:
        self._keep(save=str(save.resolve()), host=host, port=port)

    def take(self, token: str, hero: int) -> None:
        held = self.keys.hero_of(token)
        if held == hero:
            return
        if held is not None:
            raise TrackerError("This phone has a seat already. The GM can free it.")
        if hero in self.keys.seats.values():
            raise TrackerError("Another phone has that seat. The GM can free it.")
        self._keep(seats=self.keys.seats | {_hashed(token): hero})

    def free(self, hero: int) -> None:
        self._keep(seats={token: held for token, held in self.keys.seats.items() if held != hero})

    def change_link(self) -> None:
        self._keep(key=Keys().key, seats={})

    def _keep(self, **changes: object) -> None:
        keys, draft = self.keys.model_copy(update=changes), self.file.with_suffix(".new")
        with explained("write to", self.file):
            with open(draft, "w", encoding="utf-8", opener=lambda at, how: os.open(at, how, 0o600)) as file:
                file.write(keys.model_dump_json())
            draft.replace(self.file)
        self.keys = keys
