"""What of a run may be published. Fields are let through by name, so a new one stays private until it is listed."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from persona_tasks.core.benchmark import AnyBenchmark
from persona_tasks.core.options import OptionRole
from persona_tasks.core.records import Record
from persona_tasks.results.bundles.layout import Line
from persona_tasks.results.comparability import Provenance, is_published, options_with_role
from persona_tasks.results.runs import Answered, Result, records_of
from persona_tasks.results.setups import LOCATIONS, PLACEHOLDER, Setup

_ON_DISK = ("persona-hf", "hf", "vllm", "sglang", "transformer_lens")


def is_path(name: str, provider: str = "hf") -> bool:
    """A name on the Hub has one slash at most. An API's may have more."""
    if re.search(r"^[/~.]|^\w:|\\|://|\.gguf$", name) or (provider in _ON_DISK and name.count("/") > 1):
        return True
    return provider in _ON_DISK and len(name) < 255 and Path(name).exists()


def public_names(text: str) -> str:
    """Of one Inspect model, or of a panel of them."""

    def public(found: re.Match[str]) -> str:
        provider, name = found.groups()
        return f"{provider}/{PLACEHOLDER}" if is_path(name, provider) else found[0]

    return re.sub(r"(openai-api/[\w-]+|[\w-]+)/(.+?)(?=, |$)", public, text)


def public_provenance(result: Result) -> dict[str, Any]:
    provenance, options = dict(result.provenance), dict(result.provenance["options"])
    for fields in (provenance, options):
        for name in filter(fields.get, options_with_role(provenance, OptionRole.MODEL)):
            named = fields[name]
            fields[name] = public_names(named) if isinstance(named, str) else list(map(public_names, named))
    if provenance["data"] == "own":
        options["data"] = PLACEHOLDER
    options |= dict.fromkeys(filter(options.get, options_with_role(provenance, OptionRole.FILE)), PLACEHOLDER)
    if result.benchmark.is_private(provenance["data"]):
        options |= dict.fromkeys(options_with_role(provenance, OptionRole.NARROWS))
    return provenance | {"options": options}


def public_setup(result: Result) -> Setup:
    setup = result.setup
    arguments = {
        name: PLACEHOLDER if name in LOCATIONS and is_path(str(value)) else value
        for name, value in setup.arguments.items()
    }
    changes = {"arguments": arguments, "model": PLACEHOLDER if is_path(setup.model, setup.provider) else setup.model}
    if setup.system_message is not None:
        changes["system_message"] = "TEXT"
    return setup.model_copy(update=changes)


def shows_replies(benchmark: AnyBenchmark, provenance: Provenance, public: Setup) -> bool:
    """A reply may repeat a user's own prompt, a person's messages, or whatever a local adapter has learnt."""
    is_tuned = public.arguments.get("peft") == PLACEHOLDER
    return is_published(provenance) and not benchmark.personal and not is_tuned


def public_lines(result: Result, answered: Sequence[Answered]) -> list[Line]:
    with_replies = shows_replies(result.benchmark, result.provenance, public_setup(result))
    replies = (list(each.replies) if with_replies else None for each in answered if each.record is not None)
    lines = list(
        map(partial(public_line, result.benchmark), result.benchmark.with_derived(records_of(answered)), replies)
    )
    return _anonymous(lines) if result.benchmark.is_private(result.provenance["data"]) else lines


def public_line(benchmark: AnyBenchmark, record: Record, replies: list[str] | None) -> Line:
    """Without justifications, which quote what was judged, and errors, which may quote an address or a key."""
    details = _only(record.details, (*benchmark.public_details, *benchmark.text_details, "conversation", "marks"))
    if "panel" in record.details:
        details["cases"] = _only(record.details["cases"], ("asked", "incomplete"))
        seats = enumerate(sorted(record.details["panel"].items()), start=1)
        details["panel"] = {f"judge {at}": _only(seat, ("values", "marks", "failed")) for at, (_, seat) in seats}
    fields = {"item": record.item, "cluster": record.cluster, "weight": record.weight, "values": record.values}
    return Line.model_validate({**fields, "details": details, "replies": replies})


def _only(fields: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    return {name: fields[name] for name in names if name in fields}


def _anonymous(lines: Sequence[Line]) -> list[Line]:
    """Numbers in place of the ids, which hold the person's name. They sort as the ids do."""
    items = {name: f"item-{at:06}" for at, name in enumerate(sorted({line.item for line in lines}))}
    chats = sorted({line.details["conversation"] for line in lines if "conversation" in line.details})
    numbers = {name: {"conversation": f"conversation-{at:06}"} for at, name in enumerate(chats)}
    return [
        line.model_copy(
            update={
                "item": items[line.item],
                "cluster": "person",
                "details": line.details | numbers.get(line.details.get("conversation"), {}),
            }
        )
        for line in lines
    ]
