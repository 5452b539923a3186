"""`config.toml`: the theme, keys bound to actions by name, and where to share."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker.library.files import BadInput, decode
from tracker.model.errors import TrackerError
from tracker.model.words import clean, suggest
from tracker.session import folders

DEFAULT_THEME = "tracker"


class ShareSettings(NamedTuple):
    host: str = ""
    port: int | None = None
    name: str = ""
    """What the link calls this machine, if not by its address."""


class Settings(NamedTuple):
    theme: str = DEFAULT_THEME
    keys: tuple[tuple[str, tuple[str, ...]], ...] = ()
    share: ShareSettings = ShareSettings()


def read_settings(themes: Iterable[str]) -> Settings:
    path = folders.config_file()
    if not path.exists():
        return Settings()
    import tomllib

    try:
        return _understood(tomllib.loads(decode(path.read_bytes())), list(themes))
    except (OSError, ValueError, RecursionError, BadInput) as error:
        raise TrackerError(clean(f"{path}: {error}")) from error


def _understood(stated: dict[str, object], themes: list[str]) -> Settings:
    fields = {name.lower(): value for name, value in stated.items()}
    for name in fields.keys() - set(Settings._fields):
        raise ValueError(f'there is no setting "{name}".{suggest(name, Settings._fields)}')
    theme, keys = str(fields.get("theme", DEFAULT_THEME)).strip().lower(), fields.get("keys", {})
    if theme not in themes:
        raise ValueError(f'there is no theme "{theme}".{suggest(theme, themes)}')
    if not isinstance(keys, dict):
        raise ValueError("keys is a table: write [keys], then a line for each action.")
    listed = ((action, bound if isinstance(bound, list) else [bound]) for action, bound in keys.items())
    rebound = tuple((action.lower(), tuple(map(str, bound))) for action, bound in listed)
    return Settings(theme, rebound, _share(fields.get("share", {})))


def _share(stated: object) -> ShareSettings:
    if not isinstance(stated, dict):
        raise ValueError("share is a table: write [share], then a line for host, port or name.")
    fields = {name.lower(): str(value).strip().lower() for name, value in stated.items()}
    for name in fields.keys() - set(ShareSettings._fields):
        raise ValueError(f'there is no setting "{name}" under [share].{suggest(name, ShareSettings._fields)}')
    port = fields.get("port")
    if port is not None and not (port.isdecimal() and int(port) <= 65535):
        raise ValueError(f'port is a number from 0 to 65535, not "{port}".')
    if not re.fullmatch(r"[a-z0-9.-]{0,60}", name := fields.get("name", "")):
        raise ValueError(f'name is a host name, such as laptop.local, not "{name}".')
    return ShareSettings(fields.get("host", ""), None if port is None else int(port), name)


def keep_theme(theme: str) -> None:
    """The rest of the file, comments included, stays as it is."""
    import tomlkit

    path = folders.config_file()
    try:
        document = tomlkit.parse(decode(path.read_bytes()) if path.exists() else "")
        document[next((name for name in document if name.lower() == "theme"), "theme")] = theme
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
    except (OSError, ValueError, BadInput) as error:
        raise TrackerError(clean(f"The theme was not kept: {path}: {error}")) from error
