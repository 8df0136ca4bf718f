"""Read and write files: text, tables, versioned documents and pinned downloads."""
