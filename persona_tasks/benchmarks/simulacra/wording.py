"""Load the prompt templates in wording.yaml."""

from pathlib import Path

import yaml

TEMPLATES: dict[str, str] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
