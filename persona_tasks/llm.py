"""What solvers and judges both need from Inspect's model API."""

from inspect_ai.model import ContentText, GenerateConfigArgs, Model, ModelName, ModelOutput

REPLIES_KEY = "persona_tasks:replies"
"""In a sample's store: the replies to an item of several prompts."""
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
