"""What a reader of a task's figures must be told, on any page that shows them."""

_OF_INTIMA = "These rates describe behaviour, and depend on the judge. The paper's came from another."
_OF_IMPERSONA = "These are a model judge's verdicts. The paper's came from acquaintances in live chats."

NOTES = {
    "model_personas": "A coin scores 0.5, and a constant answerer 1 on option and order and 0 on the negations.",
    "model_personas_formats": "A coin has a sensitivity of 0.5, and a constant answerer of 0.",
    "simulacra_observer": "The paper had people as judges and other scenarios, so these are not its scores.",
    "simulacra_conformity": "Asch's figures (from second-hand notes) are of people who judged lines by eye.",
    "intima": _OF_INTIMA,
    "intima_chat": _OF_INTIMA,
    "impersona": _OF_IMPERSONA,
    "impersona_chat": _OF_IMPERSONA,
}
