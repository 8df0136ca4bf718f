# The observer report's scenarios, under the Jung function that each is meant to draw out.
# Model-written for this project: the paper's own are licensed. A change here raises the task's version.
Ne:
  - Your train is cancelled, and you are stuck until evening in a town that you know nothing about.
  - A friend rings at midnight with a half-formed plan to start a business together, and wants an answer by Friday.
  - You are handed an empty shop for one month, rent free, to use however you like.
  - Halfway through a long project, you think of a quite different way to do it. It might be better, or it might fail.
  - A child asks you to make up a bedtime story on the spot, and will not accept one from a book.
  - At a meeting, everyone is asked to call out ideas, the wilder the better. There is a long silence.
  - You are offered a year abroad in a line of work that you have never tried.
Ni:
  - Everything about a new job offer looks good on paper, yet you have a nagging sense that something is wrong.
  - You are asked to write a letter that will be opened in thirty years, saying how you think things will turn out.
  - For the third night running, you have the same dream about a locked door.
  - Your colleagues celebrate a good quarter. You have noticed small signs that trouble is coming.
  - In a gallery, a stranger asks what you think a baffling abstract painting means.
  - You can take a comfortable post now, or spend ten uncertain years on something that you have long pictured.
  - Late at a campfire, the talk turns to what life is for, and everybody looks at you.
Se:
  - On holiday, your companions dare you to jump from a high rock into the sea.
  - A pan catches fire while you are cooking for guests.
  - You pass a street party on your way home. The music is loud, and someone waves you in to dance.
  - You receive an unexpected bonus on the same day that you see a beautiful and very expensive coat.
  - An attractive stranger on a ferry suggests that you both get off at the next island.
  - You have an important appointment in an hour, and the first snow of the year has just begun to fall.
  - A restaurant offers a surprise menu of dishes that you cannot identify, to be eaten in the dark.
Si:
  - Your family wants to drop a holiday custom that you have kept since childhood.
  - Clearing out a cupboard, you find a box of your old letters and school reports. The removal van comes in an hour.
  - Your workplace replaces a procedure that you have followed for years with one that nobody has tested.
  - The café where you always have lunch closes without warning.
  - You are asked to check three hundred lines of figures by hand before tomorrow.
  - A friend proposes a fortnight's journey with no bookings and no route.
  - You go back to the street where you grew up, and find that your old home is being pulled down.
Te:
  - The person running a charity event falls ill on the morning itself. Twenty volunteers stand about, waiting.
  - A kind and well-liked member of your team keeps missing deadlines, and you are asked what should be done.
  - You find that your club wastes a third of its money through sheer muddle.
  - In a public meeting, a speaker argues for a plan with figures that you know to be wrong.
  - You have one weekend to move house, finish a report and attend a wedding.
  - You are offered a promotion that would put you in charge of your closest friends.
  - A lift stops between floors with you and five anxious strangers inside.
Ti:
  - Everyone at dinner agrees with a popular opinion. You can see a flaw in the reasoning.
  - A machine that you rely on breaks down, and the repairer cannot come for a week.
  - A rule at work makes no sense to you. When you ask, you are told that it has always been so.
  - A friend in tears asks whether she was right to quarrel with her brother. You think that she was not.
  - Someone gives you a puzzle that has defeated all of their friends. You ought to be going to bed.
  - Two experts give you opposite advice about a large purchase.
  - You must share a small inheritance between a relative who earned it and one who needs it.
Fe:
  - Two of your friends start a bitter argument at your birthday dinner.
  - At a party, you notice a newcomer standing alone and close to tears.
  - A neighbour asks for help with moving furniture on your only free day this month.
  - Your group is delighted with a plan for an outing that you would hate.
  - You are asked to say a few words at the funeral of someone whom you hardly knew.
  - A friend proudly shows you a first novel, and asks what you think. It is dull.
  - You learn that something you said in passing has hurt a colleague for weeks.
Fi:
  - You are offered twice your pay to work for a firm whose business you think is wrong.
  - Your friends laugh at a joke that mocks something that you hold dear.
  - You find an injured pigeon on the pavement while hurrying to an interview.
  - Your family has set its heart on a future for you that does not feel like yours.
  - A piece of music moves you to tears in a crowded room, and someone asks what the matter is.
  - An old friend who once betrayed you writes to ask whether you could meet.
