"""The lm-evaluation-harness adapter.

Every interpreter start runs this file (see `hook.py`), so it imports nothing.
"""
