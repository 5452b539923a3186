"""The hidden files that lie beside a save."""

from pathlib import Path
from typing import Literal

Kind = Literal["checkpoint", "played", "lock"]


def beside(save: Path, kind: Kind) -> Path:
    return save.with_name(f".{save.name}.{kind}")
