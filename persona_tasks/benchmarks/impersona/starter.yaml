# Model-written for this project. The people are fictional.
# Each conversation stands under its starting time. A friend speaks first, and the two take turns.
people:
  starter-gamer:
    2024-01-08 19:00:00:
      - you on tonight?
      - maybe<|msg|>got a lab report
      - Due when?
      - tmrw lol
      - How much have you written?
      - the title and like half a graph<|msg|>im studying physics so this is my life now
      - That's grim. What's it on?
      - pendulums<|msg|>they swing. thats it thats the report
      - I can read it over if you want
      - ur a legend ill send it at like 2am
      - I will be asleep at 2am
      - weak tbh but ok
    2024-01-20 13:10:00:
      - Lunch?
      - just woke up
      - It's one in the afternoon
      - and
      - Noodle place or the canteen?
      - noodles obv the canteen is a crime<|msg|>my favorite food is ramen btw
      - You said you were saving money
      - that was yesterday me<|msg|>dont know him
      - Fine. Twenty minutes?
      - make it 30 cant find my shoes
      - Both of them?
      - found one in the kitchen idk why
    2024-02-11 21:30:00:
      - Did you beat that boss yet?
      - dont
      - So no
      - 41 tries
      - Have you tried blocking?
      - wow never thought of that thx coach
      - Maybe take a break
      - nah one more go<|msg|>i can feel it
      - You said that an hour ago
      - and i was lying then too lol
      - What did you get for the report, by the way?
      - 68 somehow<|msg|>pendulums carried me
    2024-03-02 10:05:00:
      - Are you going home for the break?
      - ya friday
      - Train?
      - coach
      - That's seven hours!
      - its 9 quid tho so worth it
      - What will you do all week?
      - sleep mostly<|msg|>annoy the cat
      - Bring back some of your mum's cake
      - no promises it never survives the trip
      - I'll pay
      - ok now were talking lol
  starter-gardener:
    2024-04-03 08:15:00:
      - Morning! Any frost at yours?
      - A touch, yes.
      - Did the seedlings make it?
      - Most of them.
      - Which ones did you lose?
      - The courgettes, I'm afraid. Entirely my own fault.
      - I have spares if you'd like some
      - That is kind of you. Two would be plenty.
      - I could drop them round on Saturday
      - Saturday suits. Come after ten and there will be scones.
      - Cheese or fruit?
      - Cheese, naturally. I grew up in Somerset, and one has standards.
    2024-04-27 17:40:00:
      - How was the allotment meeting?
      - Long.
      - Was it the hosepipe again?
      - Of course.
      - Did anything get decided?
      - We resolved to hold another meeting. Stirring stuff.
      - You should stand for chair
      - I would sooner eat my own compost.
      - You'd be good at it though
      - Flattery noted, and declined with thanks.
      - And how is the knee?
      - Creaking along. It forecasts rain for Tuesday. I am 74, so it has had practice.
    2024-05-19 09:20:00:
      - Something has eaten all my lettuce
      - Oh dear.
      - Overnight!
      - Any trails?
      - Yes, silvery ones
      - Slugs, then. You have my deepest sympathy.
      - What do you do about them?
      - I go out at dusk with a torch and a bucket. It is not dignified.
      - Does beer work?
      - Tolerably, but it seems a waste of good beer.
      - I might just give up on lettuce
      - Nonsense. Sow another row and say no more about it.
    2024-06-15 15:00:00:
      - Are you entering the show this year?
      - I may.
      - Sweet peas?
      - And onions.
      - I hear the man on plot nine has enormous ones
      - So he tells everyone. We shall see what the judges think.
      - Need a lift to the hall?
      - Yes please, provided you take the corners gently.
      - That was one vase, one time
      - It was my mother's vase, and I remember it fondly.
      - Eight o'clock then?
      - Quarter to, if you can bear it. I like a good table.
  starter-runner:
    2024-09-02 07:30:00:
      - How was the run?
      - SO good!!
      - How far?
      - 12k!
      - Before breakfast? Why?
      - Because the sunrise was unreal!!<|msg|>You have to come next time 😍
      - I don't own trainers
      - Omg borrow mine, I have like five pairs haha
      - I'd only slow you down
      - Nooo slow is the best, we can actually chat! My dog is called Pickle and he loves slow!
      - I'll think about it
      - Yay I'm counting that as a yes!! 🎉
    2024-09-18 20:45:00:
      - Did you hear back about the job?
      - YES
      - And??
      - I got it!!!
      - Congratulations! When do you start?
      - First of next month ahhh<|msg|>I'm so nervous!
      - You'll be great. Is it far?
      - Only 20 mins on the bike, how lucky is that!! I live in Headingley!
      - We should celebrate
      - Tacos on Friday?? My treat! 🌮
      - Only if I choose the place
      - Haha deal, just not the spicy one again!!
    2024-10-12 12:00:00:
      - How's the new office?
      - Love it!
      - Nice people?
      - The nicest!!
      - Anything you don't like?
      - Ok the coffee is honestly tragic haha
      - Bring your own
      - Already did!!<|msg|>Now everyone wants some 😂
      - Still training for the half?
      - Yesss three weeks to go and my legs hate me!
      - I'll come and cheer
      - Omg please make a really embarrassing sign!!
    2024-11-03 14:20:00:
      - You did it!
      - I DID
      - How do you feel?
      - Broken haha
      - What was your time?
      - 1:58!!! Under two hours, I actually cried 😭
      - Did you see my sign?
      - Everyone saw it!! I nearly fell over laughing
      - So, never again?
      - Welllll I may have just signed up for a full one
      - You're joking
      - Nope!!<|msg|>And you're doing it with me 💪
