"""The benchmarks, each defined once and free of any framework."""
