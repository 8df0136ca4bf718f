"""Defaults that the command line shows in its help, which must not import the code that uses them."""

JUDGE_TIMEOUT = 90
"""Seconds for one attempt at a verdict."""
