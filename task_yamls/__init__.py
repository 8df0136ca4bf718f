"""One short YAML per lm-eval task. This folder is what `--include_path` takes."""
