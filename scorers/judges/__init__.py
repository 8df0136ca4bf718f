"""Ask a model or a panel of models for verdicts, read their answers, and cache them."""
