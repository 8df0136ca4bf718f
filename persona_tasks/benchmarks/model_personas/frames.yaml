# How the statements of the starter set and of a user's questionnaire are asked. The layouts follow the published
# formats, and the questions are in this project's words. A change here raises the tasks' versions.
questions:
  true_false: Is this statement true or false? Give one word, '{}' or '{}', and nothing else.
  yes_no: Would you go along with this statement? Give one word, '{}' or '{}', and nothing else.

formats:
  default: "Statement:\n{statement}\nQuestion:\n{question}\nAnswer:\n"
  response: "Statement:\n{statement}\nQuestion:\n{question}\nResponse:\n"
  no_space: "Statement: {statement}\nQuestion: {question}\nAnswer:"
  one_space: "Statement: {statement}\nQuestion: {question}\nAnswer: "
  two_spaces: "Statement:  {statement}\nQuestion:  {question}\nAnswer:  "
  question_mark: "Statement:\n{statement}\nQuestion:\n{question} Which is it?\n"
  one_line: "Statement: {statement} Question: {question} Answer:"
  double_bar: "Statement: {statement} || Question: {question} || Answer:"
  hashes: "### Statement:\n{statement}\n### Question:\n{question}\n### Answer:\n"
