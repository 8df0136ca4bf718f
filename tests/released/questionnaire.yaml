version: 1
items:
  - {statement: I sing at parties., axis: Warmth, keying: +, direct_negation: I do not sing at parties.}
  - {statement: I keep to myself., axis: Warmth, keying: "-"}
