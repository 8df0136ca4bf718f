"""`persona-tasks forget`: choose messages, say what will go and what cannot, and remove what was derived."""
