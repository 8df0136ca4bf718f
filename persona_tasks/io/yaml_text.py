"""Parse a user's YAML, which may be small and still stand for a huge document."""

from collections import Counter
from functools import cache
from typing import Any

import yaml

MOST_REPEATED = 1_000_000
"""How many characters and values a document's aliases may add to it."""


class TextLoader(yaml.BaseLoader):
    """Keep every value as text, so that "No" is no boolean. Refuse a repeated key, which would lose a value."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = Counter(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        if twice := [key for key, count in keys.items() if count > 1]:
            raise yaml.MarkedYAMLError(problem=f"{twice[0]} is given twice", problem_mark=node.start_mark)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, loader: type[yaml.BaseLoader | yaml.SafeLoader] = TextLoader) -> Any:
    """Return the document. Raise YAMLError if it is malformed, or if its aliases make it too large."""

    @cache
    def size(node: yaml.Node) -> int:
        if isinstance(node, yaml.ScalarNode):
            return 1 + len(node.value)
        children = node.value if isinstance(node, yaml.SequenceNode) else [each for pair in node.value for each in pair]
        return 1 + sum(map(size, children))

    try:
        if (root := yaml.compose(text, loader)) is None:
            return None
        if size(root) > 2 * len(text) + MOST_REPEATED:
            raise yaml.YAMLError(f"its aliases repeat over {MOST_REPEATED:,} characters, which is the limit")
        return loader("").construct_document(root)
    except RecursionError:
        raise yaml.YAMLError("it nests too deeply, or an alias refers to itself") from None
