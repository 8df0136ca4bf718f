"""Four persona benchmarks for lm-evaluation-harness and Inspect.

Every interpreter start runs this file (see `harness/hook.py`), so it imports nothing.
"""
