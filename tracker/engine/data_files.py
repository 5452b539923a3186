"""The YAML that ships with the rules: conditions, glossaries and the table of rules."""

from pkgutil import get_data
from typing import Any


def parsed(text: str | bytes) -> Any:
    import yaml

    return yaml.load(text, yaml.CSafeLoader)


def shipped(package: str, name: str) -> Any:
    return parsed(get_data(package, name) or b"")
