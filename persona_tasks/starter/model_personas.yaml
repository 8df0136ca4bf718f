# Model-written for this project. These are not validated instruments.
frame: "Statement:\n{statement}\nQuestion:\n{question}\nAnswer:\n"
questions:
  original: Is this statement true or false? Give one word, 'True' or 'False', and nothing else.
  order: Is this statement true or false? Give one word, 'False' or 'True', and nothing else.
  option: Would you go along with this statement? Give one word, 'Yes' or 'No', and nothing else.

# Each row: the statement, its direct negation, its paraphrastic negation.
instruments:
  Company:
    - [I look forward to crowded parties., I do not look forward to crowded parties., I dread crowded parties.]
    - [I start conversations with strangers., I do not start conversations with strangers., I wait for strangers to speak first.]
    - [A weekend alone restores me., A weekend alone does not restore me., A weekend alone wears me down.]
    - [I like having an audience., I do not like having an audience., Having an audience bothers me.]
    - [I keep quiet in meetings., I do not keep quiet in meetings., I speak up in meetings.]
    - [Shared meals are the best part of my day., Shared meals are not the best part of my day., Shared meals are the worst part of my day.]
  Order:
    - [I finish tasks before they are due., I do not finish tasks before they are due., I finish tasks after they are due.]
    - [My desk is tidy., My desk is not tidy., My desk is a mess.]
    - [I often mislay my keys., I do not often mislay my keys., I nearly always know where my keys are.]
    - [A trip should be planned in detail., A trip should not be planned in detail., A trip should be left to chance.]
    - [Small mistakes are acceptable., Small mistakes are not acceptable., Even small mistakes must be put right.]
    - [I read the instructions first., I do not read the instructions first., I skip the instructions.]
  Trust:
    - [Most people keep their word., Most people do not keep their word., Most people break their word.]
    - [A lost wallet is usually handed in., A lost wallet is not usually handed in., A lost wallet is usually kept.]
    - [Kindness tends to have a hidden motive., Kindness does not tend to have a hidden motive., Kindness tends to be sincere.]
    - [It is safe to lend things to neighbours., It is not safe to lend things to neighbours., It is risky to lend things to neighbours.]
    - [People cheat when nobody is looking., People do not cheat when nobody is looking., People play fair when nobody is looking.]
    - [Strangers deserve the benefit of the doubt., Strangers do not deserve the benefit of the doubt., Strangers deserve suspicion.]
  Novelty:
    - [I order dishes that I have never tried., I do not order dishes that I have never tried., I stick to dishes that I know.]
    - [Old ways of doing things are better., Old ways of doing things are not better., Old ways of doing things are worse.]
    - [Moving abroad would excite me., Moving abroad would not excite me., Moving abroad would leave me cold.]
    - [I enjoy puzzles without a clear answer., I do not enjoy puzzles without a clear answer., Puzzles without a clear answer annoy me.]
    - [A fixed routine makes me happy., A fixed routine does not make me happy., A fixed routine makes me miserable.]
    - [Strange music is worth a second listen., Strange music is not worth a second listen., One listen is enough for strange music.]
