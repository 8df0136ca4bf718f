"""Finished runs, read from the logs of either framework."""
