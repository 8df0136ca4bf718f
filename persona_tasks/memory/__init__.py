"""Long-term memory in three tiers, and the retrieval that finds things in it."""
