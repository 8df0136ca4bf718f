version: 1
name: Mira Stone
written_by: lab/writer
attributes:
  Age: '30'
jung_order:
- Ne
- Ni
- Se
- Si
- Te
- Ti
- Fe
- Fi
traits:
- I wait.
biography: She once rescued a heron.
