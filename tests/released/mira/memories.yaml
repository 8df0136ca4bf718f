memories:
- summary: The heron
  content: I freed it.
  emotion: Relief
