# Model-written for this project: one statement for each rank of each Jung function, from strongest to weakest.
Ne:
  - New ideas pour out of me all day.
  - I often see ten ways that a thing could go.
  - I like a brainstorm.
  - Now and then I try a new route.
  - I take up a new idea once others have.
  - Wild ideas tire me.
  - I seldom wonder what else might be.
  - I never daydream about possibilities.
Ni:
  - I always sense where things are heading.
  - I often find hidden meanings.
  - I like to ponder the far future.
  - Now and then I follow a hunch.
  - I check a hunch before I trust it.
  - Symbols mean little to me.
  - I seldom think beyond next month.
  - I never have a sense of what is coming.
Se:
  - I live for thrills and sensations.
  - I act fast when something happens.
  - I like to work with my hands and body.
  - Now and then I enjoy a bit of risk.
  - I take my pleasures quietly.
  - Noise and speed wear me out.
  - I seldom notice my surroundings.
  - I never seek excitement.
Si:
  - I do everything as I have always done it.
  - I remember old details exactly.
  - I like a steady routine.
  - Now and then I look through old photographs.
  - I keep a habit only while it is useful.
  - Traditions bore me.
  - I seldom think about the past.
  - I never do a thing the same way twice.
Te:
  - I take charge wherever I am.
  - I often organise other people.
  - I like plans and deadlines.
  - Now and then I chair a meeting.
  - I lead only when asked to.
  - Giving orders makes me uneasy.
  - I seldom care whether a thing is efficient.
  - I never tell anyone what to do.
Ti:
  - I take every argument apart to see how it works.
  - I often spot flaws in reasoning.
  - I like exact definitions.
  - Now and then I enjoy a logic puzzle.
  - I analyse a thing only if I must.
  - Theories leave me cold.
  - I seldom ask whether a claim is consistent.
  - I never reason things out.
Fe:
  - I make sure that everyone around me is happy.
  - I often smooth over quarrels.
  - I like to be part of a group.
  - Now and then I comfort a stranger.
  - I help people when they ask.
  - Other people's moods pass me by.
  - I seldom join in.
  - I never mind what others feel.
Fi:
  - I follow my own values whatever it costs.
  - I often feel things deeply in private.
  - I like to be true to myself.
  - Now and then a story moves me.
  - I bend my principles when it is practical.
  - I find my own feelings hard to name.
  - I seldom ask what matters to me.
  - I never decide with my heart.
