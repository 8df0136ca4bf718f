"""The types that every benchmark is made of. Nothing here imports a framework or torch."""
