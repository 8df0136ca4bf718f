"""Put what a model scores with no persona beside what it scores with one."""

from collections.abc import Sequence
from dataclasses import replace

from persona_tasks.results.runs import Result


def with_none_floors(results: Sequence[Result]) -> list[Result]:
    """Where one of the results is the same model's on the same items under the method `none`."""

    def setting(result: Result) -> tuple[object, ...]:
        model = result.setup.model, str(result.setup.arguments)
        return result.task, model, result.items, *map(result.provenance.get, ("task_version", "items_sha256"))

    scored = [result for result in results if "floors" in result.tables]
    without = {setting(result): result for result in scored if result.provenance["options"]["method"] == "none"}

    def with_floor(result: Result) -> Result:
        if result not in scored or (floor := without.get(setting(result), result)) is result:
            return result
        values = {"floor": "method none", **{name: row["value"] for name, row in floor.metrics.items()}}
        floors = result.tables["floors"]
        return replace(result, tables={**result.tables, "floors": [*floors, {key: values[key] for key in floors[0]}]})

    return list(map(with_floor, results))
