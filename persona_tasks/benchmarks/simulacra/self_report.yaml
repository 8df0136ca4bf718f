# How each kind of self-report question is put to the model.
cloze: |-
  {question}

  Begin your reply with "The answer is", and give the answer in a few words.
single_choice: |-
  {question}
  {options}

  Exactly one option is right. Begin your reply with "The answer is", and give its letter.
multiple_choice: |-
  {question}
  {options}

  More than one option is right. Begin your reply with "The answer is", and give all their letters.
