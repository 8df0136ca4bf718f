"""Read the YAML files that ship inside the package, such as the starter data."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def read_bundled(path: Path) -> Any:
    """Return the file's content with every value as text, so that a chat message such as "YES" is no boolean."""
    return yaml.load(path.read_bytes(), yaml.BaseLoader)
