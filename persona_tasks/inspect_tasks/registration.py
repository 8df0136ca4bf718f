"""Register the `persona-hf` provider without importing torch."""

from inspect_ai.model import ModelAPI, modelapi


@modelapi(name="persona-hf")
def persona_hf() -> type[ModelAPI]:
    from persona_tasks.inspect_tasks.provider import PersonaHFAPI

    return PersonaHFAPI
