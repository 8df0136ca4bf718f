"""Judge many transcripts with a scripted judge, killed halfway: python -m tests.perf.transcripts [COUNT]"""

import os
import sys
import tempfile
from pathlib import Path

from tests.support.interruption import killed_and_resumed
from tests.support.servers import ChatServer

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with ChatServer() as server, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"LOOPBACK_BASE_URL": f"{server.url}/v1", "LOOPBACK_API_KEY": "unused"}
        answered, rows = killed_and_resumed(server, Path(folder), count)
    twice, labelled = sum(each > 1 for each in answered.values()), sum(row["isolation"] == "1" for row in rows)
    print(f"{labelled} of {count} replies labelled. Verdicts given twice: {twice}.")
    print(f"Calls that were under way at the kill, and were made again: {len(server.requests) - answered.total()}.")
    sys.exit(bool(twice or labelled < count))
