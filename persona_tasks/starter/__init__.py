"""Small model-written data sets, for trying every task without a download."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


def path(file: str) -> Path:
    return Path(__file__).with_name(file)


@cache
def read(name: str) -> Any:
    """Every value is text: a chat message such as "YES" is no boolean."""
    return yaml.load(path(f"{name}.yaml").read_bytes(), yaml.BaseLoader)
