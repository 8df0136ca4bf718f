"""The chat exports of messaging apps, each read into the same `Chat`."""
