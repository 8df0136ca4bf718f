"""The one exception that stands for a mistake the user can mend."""


class PersonaTasksError(ValueError):
    """Bad options, data or set-up. The message names the cause and is meant to be shown as it is."""
