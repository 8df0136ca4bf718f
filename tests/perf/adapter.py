"""Does an adapter help its own speaker more than others? python -m tests.perf.adapter ADAPTER [OTHERS]"""

import json
import sys
from pathlib import Path

from persona_tasks.benchmarks.impersona.people import load_chats
from persona_tasks.local import tuning
from persona_tasks.local.loading import load

if __name__ == "__main__":
    record = json.loads(Path(sys.argv[1], tuning.RECORD).read_bytes())
    model, tokenizer = load(record["model"], peft=sys.argv[1])
    others = [chats for name, chats in load_chats("official").items() if name != record["person"]][
        : int([*sys.argv[2:], 1][0])
    ]
    print(record["person"], record["held_out"])
    for chats in others:
        print(chats.name, tuning.held_out_loss(model, tokenizer, chats, record["max_length"]), flush=True)
