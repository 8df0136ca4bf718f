"""The other side of a simulated conversation: a model, or lines that we wrote."""

from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, GenerateConfig, Model, model_roles

from persona_tasks.benchmarks.replies import nothing_to_judge, without_reasoning
from persona_tasks.errors import PersonaTasksError
from persona_tasks.llm import find_model, instead_of_temperature_zero, reply_text, runs_in_process

SCRIPT = "script"


def find_partner(name: str | Model | None) -> Model | None:
    """The named model, else Inspect's `partner` role. None for the script; never the evaluated model by default."""
    chosen = model_roles().get("partner", SCRIPT) if name is None else name
    if isinstance(chosen, list):
        raise PersonaTasksError("The partner role names several models, and a conversation takes one.")
    return None if chosen == SCRIPT else find_model(chosen, "partner", SCRIPT)


async def partner_says(partner: Model, instructions: str, request: str) -> str:
    local = runs_in_process(partner)
    defaults = GenerateConfig(
        temperature=0, max_tokens=256 if local else 4096, max_retries=3, attempt_timeout=None if local else 180
    )
    messages: list[ChatMessage] = [ChatMessageSystem(content=instructions), ChatMessageUser(content=request)]
    config = defaults.merge(partner.config).merge(instead_of_temperature_zero(partner))
    said = reply_text(await partner.generate(messages, config=config))
    if silence := nothing_to_judge(said):
        raise PersonaTasksError(f"The partner {partner} did not play its part: {silence.problem}.")
    return without_reasoning(said)
