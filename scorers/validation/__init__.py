"""Measure a judge against labelled replies."""
