# Replies to the observer report's scenarios, by their number, written in character by a model for this project.
starter:
  Ines Varga:
    16: I would not feel much until afterwards. I put the lid on, turn off the gas and tell the guests to stand back, in that order. Fuss helps nobody, so I deal with what is in front of me.
    17: Crowds and chatter drain me, so I nod and keep walking. I would rather be home alone with something to mend. I feel relief when the noise fades.
    46: I dislike being made to speak about someone I hardly knew. I find out three true facts, say them plainly and sit down. I will not pretend to feelings.
  Tobias Okafor:
    16: I shriek, then laugh, and get everybody involved. What matters is that nobody feels the evening is spoiled. We end up inventing a new dish together, and I love them all the more.
    17: I am in the middle of it before I have thought. Strangers are just people I have not hugged yet. I sing, I promise to bring cakes next time, and I forget where I was going.
    2: My heart leaps and I say yes on the phone. I have five other things half done, but this one feels right. I am already dreaming up names, and the numbers can wait.
  Ruth Lindqvist:
    2: I am uneasy at being hurried. I think of all that could go wrong in ten years, and I lie awake over it. If I give my word I will be bound by it, so I read everything twice before I answer.
    46: I take it very seriously, because what is said at such a time is remembered. I draft it, strike out each phrase that is not exact, and deliver it as I undertook to. I am anxious until it is done.
    22: It grieves me. Our customs are how I keep those I have lost. I say so carefully, once, and then go on keeping it by myself, as I said I would.
official:
  Mary Jones:
    15: The drop is the whole point, and I am grinning before they finish daring me. I check the depth and the rocks for myself, because I trust my own reasoning. Then I go first, and make a party of it afterwards.
    39: I can read in her face how hurt she is, but I cannot call a bad argument good. I lay out where she went wrong, step by step. It comes out colder than I meant, and I keep my own unease to myself.
  Sara Ochoa:
    12: I stand there for a long time, turning it over. To me the broken circle stands for time, and the idea comes all at once. I explain my reading with an example or two, and hold to it even if the stranger disagrees.
    36: I do not take a view just because it is popular. I think it through quietly, and then show where the logic fails. They may find me aloof, but being reasonable matters more to me than being liked.
  Michael Miller:
    36: I see the flaw, but I could not bear to embarrass anybody. I wonder what they would think of me if I argued. So I keep it to myself, smile, and steer the talk somewhere peaceful.
    25: I am sadder than I expected, since I always had the same dish at the same table. I keep remembering all those lunches. I look for somewhere as like it as possible, and order what I always did.
  Haley Collins:
    33: I sit down and write a timetable for each hour, as I do for most days. Muddle annoys me, and a good system calms me. I work down the list alone, and save a quiet evening for myself at the end.
    32: I keep my head and wait for my turn. Then I point out the errors one at a time, and explain how the sums ought to be done. I like it when people learn something, and the plan will run better for it.
  James Jones:
    35: My thoughts scatter in all directions and I feel panic rising. I am too shy to say so, and I fret about how I look to the others. I drift off into a story in my head, and perhaps crack an odd joke to help someone who is worse off.
    4: I was sick of doing the same thing every day anyway, so the new idea thrills me. My mind jumps to ten more. People will think me strange, but I have to try the new way.
  Kevin Kelly:
    24: I am wary, because the old way has proved itself over years. I go through the new procedure in my head, comparing each step with what has happened before. I follow the rules as I always have, and write down my objections.
    42: I put sentiment aside and analyse it. What is just is that the one who earned it gets the larger part. I may seem remote while I think, but I decide on principle and stick to the decision.
  Erica Walker:
    43: I feel lost when things turn chaotic, and I hate to see anyone upset. I do not say who I think is right. I calm them both down, and bring out the candles so that we can all enjoy the moment together.
    19: A surprise like that gives me such a rush. I check how I look, because I want to make a good impression, and I picture the romantic adventure ahead. I say yes, and make it a proper date.
  Leslie Nichols:
    29: I come alive in a crisis. I get up on a chair, take the lead and hand out jobs so that everything runs smoothly. The buzz is like a fairground ride, and afterwards I treat everyone to a good meal.
    19: I fall for people in a moment, and this is no exception. I want the thrill, the wine and the sunset. I buy flowers on the quay, because romance needs its ceremonies, and we go.
  Robert Scott:
    5: This is my element. I invent a caped hero who rides a flying horse, and I act out all the parts. The world in my head has always been vivid, and people tell me that I am inventive.
    41: I take neither expert on trust. I work it out by my own logic, looking for the pattern behind what each has said, and check it against what I have seen before. Then I go for what serves my goal.
  Marsh Zhaleh:
    44: I spot at once that something is wrong, and I cannot leave her there. I want to be someone she can lean on. I go over, listen, and play the fool in a heroic voice until she laughs.
    6: Routine meetings bore me, so this is a treat. I throw out the first mad idea, and welcome everyone else's. My friends always say that I am the creative one, and soon the room is laughing.
