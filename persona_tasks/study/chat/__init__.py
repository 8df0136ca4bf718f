"""IMPersona's blind chat."""
