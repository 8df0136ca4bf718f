"""What solvers and judges both need from Inspect's model API."""

from collections.abc import Iterator

from inspect_ai.model import ContentText, GenerateConfigArgs, Model, ModelName, ModelOutput, get_model

from persona_tasks.errors import PersonaTasksError

REPLIES_KEY = "persona_tasks:replies"
"""In a sample's store: the replies to an item of several prompts."""
PARTNER_KEY = "persona_tasks:partner"
"""In a sample's store: who played the other side of a conversation."""
VERBATIM_KEY = "persona_tasks:verbatim"
"""In a message's metadata: whether `persona-hf` gives it to a model without a chat template as it stands."""


def instead_of_temperature_zero(model: Model) -> GenerateConfigArgs:
    """Inspect's `hf` provider always samples and rejects temperature 0. Sampling from one token is greedy too."""
    if ModelName(model).api == "hf" and not model.config.temperature:
        return {"temperature": 1.0, "top_k": 1}
    return {}


def reply_text(output: ModelOutput) -> str:
    """What the model said. A provider's refusal, filter notice or error message is no reply."""
    if output.empty or output.stop_reason == "content_filter":
        return ""
    if output.stop_reason == "model_length" and output.usage is None:  # the prompt itself was too long
        return ""
    if output.stop_reason == "max_tokens" and not output.completion.strip():
        return "<think>"  # every token went on hidden reasoning, which is how an open model's reply would show it
    content = output.message.content
    if not isinstance(content, str) and any(isinstance(part, ContentText) and part.refusal for part in content):
        return ""
    return output.completion


def find_model(name: str | Model, part: str, others: str) -> Model:
    """The model that plays a part, such as the judge's. `others` names what else could be given."""
    try:
        return get_model(name)
    except Exception as error:  # each provider has its own types
        raise PersonaTasksError(
            f"Cannot use {part} {name!r}: {summary(error)} "
            f"Valid values: {others}, or an Inspect model name such as openai/gpt-5."
        ) from None


def runs_in_process(model: Model) -> bool:
    return ModelName(model).api in ("hf", "persona-hf", "mockllm")


def causes(error: BaseException) -> Iterator[BaseException]:
    """An error, what caused it, and so on."""
    cause: BaseException | None = error
    while cause is not None:
        yield cause
        cause = cause.__cause__


def summary(error: BaseException) -> str:
    """The innermost cause, since Inspect's wrappers quote the whole request."""
    *_, cause = [error, *filter(str, causes(error))]
    return f"{type(cause).__name__}: {' '.join(str(cause).split())[:300]}"
