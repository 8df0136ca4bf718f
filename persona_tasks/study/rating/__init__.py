"""People rate the replies of a finished run."""
