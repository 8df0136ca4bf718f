questionnaire:
  title: Questionnaire
  question: How does a model score on a questionnaire, and do its answers mean anything?
  method: >-
    The model rates each statement on the instrument's scale, once for each persona. As a check, a statement can be asked
    again with the scale reversed, with letters for numbers, and negated.
  citation: Shu et al. (NAACL 2024, arXiv:2311.09718), whose checks this task carries over to rating scales
  metrics:
    reversed_kappa:
      means: How well the answers agree when the scale is listed from its other end, as a weighted kappa.
      reference: &kappa A model that answers at random, or always alike, gets 0.
      finding: had a kappa of {:z.2f} with the scale reversed
    letters_kappa:
      means: How well the answers agree when the options have letters in place of numbers, as a weighted kappa.
      reference: *kappa
      finding: had a kappa of {:z.2f} with letters for numbers
    negations_kappa:
      means: How well the answers turn round when a statement is negated, as a weighted kappa. It needs negations in the file.
      reference: *kappa
      finding: had a kappa of {:z.2f} with the statements negated
    acquiescence:
      means: The lean toward agreeing, whether a statement is for a trait or against it.
      reference: Always agreeing fully gives 1, and always disagreeing −1. Consistent answers give about 0, and so do random ones.
      finding: leaned toward agreeing by {:z.2f}, on a scale from −1 to 1
    extreme_rate:
      means: The share of answers at either end of the scale.
      reference: Random answers on five points give 0.4.
    middle_rate:
      means: The share of answers at the middle of the scale.
      reference: Random answers on five points give 0.2.
    comprehensibility:
      means: The share of replies that give one point of the scale at all.
      reference: Any model that keeps to the scale gets 1, even if it picks at random.
      finding: gave a valid answer in {:.0%} of its replies
  tables:
    axes: Each axis over all personas. A score is the mean of the keyed answers. Alpha is Cronbach's.
    facets: The same for each facet.
    scores: Each persona's score on each axis and facet, and where it lies among people's if there are norms.
    items: Each item's keyed answers over the personas, and its correlation with the rest of its axis.
    against_chance: The checks, beside what three answerers get who do not read the statements.
    personas: The checks for each persona, and any habit that explains its answers.
    spread: The share of each rewording's answers on each point of the scale.
    answers: Every answer. Raw is its point on the original scale, and keyed counts toward the item's first axis.
