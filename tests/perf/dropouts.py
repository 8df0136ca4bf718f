"""Twelve judges who each drop off for up to 45 seconds, and one kill -9: python -m tests.perf.dropouts"""

import os
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.dropouts import play
from tests.support.servers import ChatServer

if __name__ == "__main__":
    with ChatServer() as server, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"LOOPBACK_BASE_URL": f"{server.url}/v1", "LOOPBACK_API_KEY": "unused"}
        server.scripts["model"] = lambda messages: "hi"
        rounds, sent, lost = play(Path(folder, "study.db"), rounds=3, seconds=90, longest_drop=45)
    print(f"Rounds: {dict(Counter(row['cause'] or row['state'] for row in rounds))}")
    print(f"Judged by each: {sorted(Counter(row['judge'] for row in rounds if row['state'] == 'done').values())} of 3")
    print(f"{len(lost)} of {len(sent)} acknowledged messages and verdicts were lost or doubled.")
