"""Make a new Human Simulacra character with a model, and check one."""
