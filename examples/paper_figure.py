"""Does a persona help a model to know its character's life? From that question to a table and a figure for a paper.

python examples/paper_figure.py MODEL FOLDER [further flags of `persona-tasks run`]
"""

import subprocess
import sys
from pathlib import Path

from persona_tasks.analysis import metrics_df

model, folder, flags = sys.argv[1], Path(sys.argv[2]), sys.argv[3:]

# If this is stopped, the same command goes on from there.
question = ["--tasks", "simulacra_self_report", "--vary", "method=none,prompt"]
subprocess.run(["persona-tasks", "run", "--model", model, *question, "--out", folder, *flags], check=True)

scores = metrics_df(folder).query("metric == 'score'")
print(scores[["model", "method", "value", "low", "high"]].to_string(index=False))

table = ["--metric", "score", "--format", "latex", "--out", folder / "table.tex"]
subprocess.run(["persona-tasks", "report", folder, *table, "--pictures", folder / "pictures"], check=True)
