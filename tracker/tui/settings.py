"""`config.toml`: the theme, and keys bound to actions by name."""

from collections.abc import Iterable
from typing import NamedTuple

from tracker.model.errors import TrackerError
from tracker.model.words import clean, suggest
from tracker.session import folders

DEFAULT_THEME = "tracker"


class Settings(NamedTuple):
    theme: str = DEFAULT_THEME
    keys: tuple[tuple[str, tuple[str, ...]], ...] = ()


def read_settings(themes: Iterable[str]) -> Settings:
    path = folders.config_file()
    if not path.exists():
        return Settings()
    import tomllib

    try:
        return _understood(tomllib.loads(path.read_text(encoding="utf-8-sig")), list(themes))
    except (OSError, ValueError, RecursionError) as error:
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
    return Settings(theme, tuple((action.lower(), tuple(map(str, bound))) for action, bound in listed))


def keep_theme(theme: str) -> None:
    """The rest of the file, comments included, stays as it is."""
    import tomlkit

    path = folders.config_file()
    try:
        document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else "")
        document[next((name for name in document if name.lower() == "theme"), "theme")] = theme
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise TrackerError(clean(f"The theme was not kept: {path}: {error}")) from error
