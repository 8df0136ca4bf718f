"""What a run needs at run time: the model client, embeddings, the background loop and progress bars."""
