"""Describe what a user's program can rely on. tests/released/interface.json is this description of release 0.1.0."""

import inspect
from importlib import import_module

from inspect_ai._util.registry import registry_info
from typer.main import get_command

from persona_tasks.cli import app


def describe(benchmarks, study_app):
    modules = [import_module(f"persona_tasks.{name}") for name in ("solvers", "scorers", "inspect_tasks")]
    return {
        "functions": {
            f"{each.__name__}.{name}": _function(getattr(each, name)) for each in modules for name in each.__all__
        },
        "commands": dict(_commands("persona-tasks", get_command(app))),
        "tasks": {
            name: {
                "options": " ".join(each.options_type.model_fields),
                "metrics": " ".join(metric.name for metric in each.metrics),
                "tables": " ".join(each.breakdowns),
            }
            for name, each in benchmarks.items()
        },
        "routes": sorted(f"{method} {route.path}" for route in study_app.routes for method in route.methods),
    }


def _function(function):
    parameters = inspect.signature(function).parameters.values()
    return {
        "registered": registry_info(function).name,
        "positional": " ".join(each.name for each in parameters if each.kind == each.POSITIONAL_OR_KEYWORD),
        "defaults": {each.name: repr(each.default) for each in parameters if each.default is not each.empty},
        "required": " ".join(
            each.name for each in parameters if each.default is each.empty and each.kind != each.VAR_KEYWORD
        ),
    }


def _commands(name, command):
    options = [each for each in command.params if each.param_type_name == "option"]
    yield (
        name,
        {
            "arguments": " ".join(each.name for each in command.params if each not in options),
            "flags": " ".join(flag for each in options for flag in (*each.opts, *each.secondary_opts)),
            "required": " ".join(each.name for each in command.params if each.required),
        },
    )
    for below, each in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {below}", each)
