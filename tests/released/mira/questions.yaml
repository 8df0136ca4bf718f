cloze:
- question: How old are you?
  key:
  - '30'
single_choice:
- question: Did you rescue a heron?
  options:
  - 'Yes'
  - 'No'
  key:
  - A
