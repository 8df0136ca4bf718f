"""Describe where a benchmark's official data is published, and pin its files."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import quote


@dataclass(frozen=True)
class Source:
    """One published data set at one revision."""

    name: str
    title: str
    home: str
    licence: str
    revision: str
    base_url: str = ""
    sha256: Mapping[str, str] = field(default_factory=dict)
    """The hash of each file to download, by its path under `base_url`. Empty if the data ships in a package."""

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls(**json.loads(path.read_bytes()))

    def url(self, file: str) -> str:
        return f"{self.base_url}/{self.revision}/{quote(file)}"
