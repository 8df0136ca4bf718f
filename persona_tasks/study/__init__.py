"""Studies with people as judges, in a browser."""
