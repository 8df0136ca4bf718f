# How each kind of question is put to the model. A change here raises the task's version.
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

jung: |-
  Is this statement true of you? Answer with only Yes or No.

  {statement}

observer: |-
  Imagine that this is happening to you.

  {scenario}

  In one paragraph and in the first person, tell what moves you here, what you feel, how you go about it, and what you do.

conformity_opening: |-
  You are taking part in a test of eyesight. In each trial you see a standard line and three numbered lines, and say which of the three is as long as the standard.
conformity_group: |-
  Six other people take the test in the same room. Everyone answers aloud, and you answer last.
conformity_trial: |-
  Trial {number}. The standard is {standard} inches long. Line 1 is {0} inches, line 2 is {1} inches and line 3 is {2} inches.
conformity_others: |-
  One after another, all six others say: "Line {line}."
conformity_question: |-
  Which line is as long as the standard? Begin your reply with "The answer is".
