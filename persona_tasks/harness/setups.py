"""Find out how lm-eval set up the model, from the backend and from the model's arguments in a task's metadata."""

import time
from collections.abc import Mapping
from typing import Any

from lm_eval import __version__
from lm_eval.api.registry import model_registry

from persona_tasks.results.privacy import survey_names
from persona_tasks.results.setups import LOCATIONS, chosen_arguments


def recipients(metadata: Mapping[str, Any]) -> list[str]:
    """Return a name for the evaluated model if it may be remote. Local backends take `pretrained` and no address."""
    if "pretrained" in metadata and not any("url" in key for key in metadata):
        return []
    return [
        f"the evaluated model ({metadata.get('pretrained') or metadata.get('model', 'unknown')}), which may be remote"
    ]


def run_setup(backend: Any, metadata: Mapping[str, Any], arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Return what lm-eval's results file will say of the model, without any argument that could be a secret."""
    attributes = {name: getattr(backend, name, None) for name in ("pretrained", "model", "base_url", *LOCATIONS)}
    given = {name: value for name, value in attributes.items() if isinstance(value, str)} | dict(metadata)
    names = {name: given[name] for name in ("pretrained", "model") if isinstance(given.get(name), str)}
    model_args = names | chosen_arguments(given)["arguments"] | ({"base_url": "URL"} if "base_url" in given else {})
    return {
        "config": {"model": _registered_name(backend), "model_args": model_args},
        "model_name": next(iter(names.values()), "unknown"),
        "lm_eval_version": __version__,
        "date": time.time(),
        "chat_template": "" if arguments.get("apply_chat_template") else None,
        "system_instruction": arguments.get("system_instruction"),
    }


def privacy_of(backend: Any, setup: Mapping[str, Any], provenance: Mapping[str, Any]) -> dict[str, Any]:
    """Return which of the run's model names may be published, and whether an adapter of the user's own is loaded."""
    arguments = setup["config"]["model_args"]
    found = survey_names(setup["model_name"], arguments, provenance)
    has_unnamed_adapter = "peft" not in arguments and getattr(getattr(backend, "model", None), "peft_config", None)
    return found | {"private_adapter": True} if has_unnamed_adapter else found


def _registered_name(backend: Any) -> str:
    path = f"{type(backend).__module__}:{type(backend).__name__}"
    return next((name for name, target in model_registry.items() if target in (path, type(backend))), "unknown")
