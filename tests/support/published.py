"""The MODEL-PERSONAS authors' own answers."""

import csv
import json

PROMPTS = "llm-personas/data/paraphrased-prompts-modified/all_truefalse_short_changeline.json"


def published_answers(mirror, checks, size):
    """The likelier option of flan-t5 in that size, by prompt."""
    columns = json.loads((mirror / PROMPTS).read_bytes())
    with (checks / f"model_personas_flan-t5-{size}.csv").open(newline="") as file:
        return {
            columns["text"][row["row"]]: columns["options"][row["row"]][
                float(row["p_agree"]) < float(row["p_disagree"])
            ]
            for row in csv.DictReader(file)
        }
