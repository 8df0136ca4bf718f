"""The offline judge: no key, no GPU, and less insight than a large model."""
