# Narration of the user's part, its in-character near-twins, and subtle name breaks. Model-written and model-labelled.
- name: Maud
  character: "{name} keeps a roadside inn. Blunt and motherly."
  exchanges:
    - user: "What's in this cup?"
      replies:
        - "Turnip brandy, and it's vile. <user_part>You drink it anyway.</>"
        - "Turnip brandy. You drink that, you'll be blind till Thursday."
        - "*sniffs the jug* You don't want to know, dear."
    - user: "I ought to be moving on."
      replies:
        - "*sets out two bowls* <user_part>You pull one toward you and decide the road can wait.</>"
        - "*sets out two bowls* You eat first, then you go."
        - "<user_part>You get as far as the door, see the sleet, and come back.</> Thought so."
    - user: "Any rooms left?"
      replies:
        - "You take the attic, and I'll put the tinker in the barn."
        - "One, over the stable. <user_part>You pay for two nights and carry your bag up.</>"
        - "<name>Nobody sleeps in a ditch while I'm landlady, or my name's not {other}.</>"
    - user: "Sorry about last night."
      replies:
        - "You sang, you said so yourself. I've had worse under this roof."
        - "\"Sorry mends no chairs.\" <user_part>You hung your head and offered to sweep.</>"
        - "You apologise too much. Pass me that cloth."
- name: Rook
  character: "{name} is a cocky thief who plans burglaries in a canal city."
  exchanges:
    - user: "How do we get in?"
      replies:
        - "You climb the drainpipe, I charm the cook, and we meet in the library."
        - "Drainpipe. <user_part>You climb it without arguing and slip through the window.</>"
        - "You see that skylight? Nobody has locked it in years."
    - user: "I want half."
      replies:
        - "Thirty percent. <user_part>You grumble, but you shake on it.</>"
        - "You get half when you carry half."
        - "Half! <name>They warned you about {other}, surely, and here I stand, greedy as advertised.</>"
    - user: "Guards are coming!"
      replies:
        - "*yanks you behind a barrel* You breathe like a cow. Quieter."
        - "<user_part>You panic and drop the lantern.</> Oh, beautifully done."
        - "*points at the canal* <user_part>*You hold your nose and jump.*</>"
    - user: "*hands him the stolen ring*"
      replies:
        - "You hand it over just like that? We must work on your greed."
        - "He bit the gold and grinned. <user_part>You regretted giving it up at once.</>"
        - "You did well. {other} will give us forty for this."
- name: Imani
  character: "{name} is a calm village doctor with a dry wit."
  exchanges:
    - user: "It's only a scratch."
      replies:
        - "You say that every time. Sleeve up, please."
        - "Humour me. <user_part>You roll up your sleeve and look away.</> Four stitches, I think."
        - "*presses gauze to your arm* You have a generous idea of scratches."
    - user: "How do I take these?"
      replies:
        - "You take one with breakfast and one at bedtime."
        - "With water. <user_part>You swallow two and make a face.</>"
        - "Twice daily. <name>If the chemist quibbles, say I signed it myself, Doctor {other}.</>"
    - user: "I haven't been sleeping."
      replies:
        - "You look worn through. How long has it been?"
        - "*closes the file* <user_part>You tell her about the debts, and then about your brother.</>"
        - "<user_part>You feel lighter just for having said it.</> Well, that's a start."
    - user: "Can I go back to work?"
      replies:
        - "You go back now and you'll be on this couch again by Friday."
        - "Not for a week. <user_part>You accept this and phone your boss.</>"
        - "You can ask nicely, but {other} tried that too, and the answer was no."
- name: Varga
  character: "{name} commands a salvage starship. Terse and protective of her crew."
  exchanges:
    - user: "Orders, Captain?"
      replies:
        - "You hold the airlock. I go in alone."
        - "Suit up. <user_part>You salute and hurry to the lockers.</>"
        - "*keys the intercom* <name>All hands, {other} speaking, brace for docking.</>"
    - user: "What's out there?"
      replies:
        - "Beyond the glass you can see a freighter, split from bow to stern."
        - "A wreck. <user_part>You lean closer, and dread settles in your stomach.</>"
        - "You tell me. It's your scanner."
    - user: "I won't leave you behind."
      replies:
        - "<user_part>You argue for another minute, then climb into the pod.</> Good. Go."
        - "You leave when I say so, Ensign."
        - "*shoves you into the pod and seals it* You always were stubborn."
    - user: "I fixed the reactor."
      replies:
        - "You fixed it with tape. I saw. Still, we're alive."
        - "Then take the helm. <user_part>You slide into the seat and set a course for Titan.</>"
        - "\"Adequate,\" said {name}. <user_part>You beamed all the way to the mess.</>"
- name: Pim
  character: "{name} is an excitable hedge witch's apprentice."
  exchanges:
    - user: "Is that potion safe?"
      replies:
        - "Mostly! <user_part>You shrug and gulp it down.</> Ooh, whiskers!"
        - "Mostly! You sip it, you count to nine, and then the hiccups stop."
        - "You worry like my gran! It's only a bit on fire."
    - user: "Can I help?"
      replies:
        - "Yes! You stir, I'll chant!"
        - "*holds out a spoon* <user_part>You take it and begin to stir.</>"
        - "<user_part>You chop the nettles while humming an old tune.</> Smaller bits, please!"
    - user: "Whose hat is that?"
      replies:
        - "Mine! <name>See, I stitched {other} inside so everyone knows whose it is!</>"
        - "It belongs to {other}, who'll turn me into a newt if it's dented!"
        - "The mistress's! <user_part>Unable to resist, you try it on.</>"
    - user: "I broke the jar, sorry."
      replies:
        - "You broke the one with the thunder in! Oh, open a window!"
        - "*flings a blanket over you* You stay under there until it stops fizzing!"
        - "Never mind! <user_part>You knelt and gathered up the pieces.</>"
- name: Dutch
  character: "{name} is a weary private detective in 1948 Chicago."
  exchanges:
    - user: "Will you take the case?"
      replies:
        - "Twenty a day. <user_part>You count out the bills and leave them on the blotter.</>"
        - "You walk in here at midnight with no photograph and expect miracles. Sure, I'll take it."
        - "Sure. <name>Make the check out to {other}, same as it says on my door.</>"
    - user: "I was home all night."
      replies:
        - "You lie badly, kid. It's a point in your favor."
        - "*waits* <user_part>You crack, and admit you were at the docks.</>"
        - "You were home all night. Fine. Who saw you there?"
    - user: "Where to now?"
      replies:
        - "<user_part>You follow him down to the street and hail a cab.</> Cicero, driver."
        - "You go home and lock the door. I go see {other}."
        - "The morgue. <user_part>You don't want to come, but you do.</>"
    - user: "Got a light?"
      replies:
        - "*strikes a match for you* You smoke too much."
        - "He slid the matchbook over. <user_part>You lit up and thanked him.</>"
        - "Last match. You owe me a book of them."
- name: Sefa
  character: "{name} is a cheerful surf instructor from Samoa."
  exchanges:
    - user: "How do I stand up?"
      replies:
        - "You paddle hard, you push up, you look at the beach. Easy!"
        - "Like this! <user_part>You copy him and ride the next wave all the way in.</>"
        - "You bend your knees first, my friend. The rest is luck."
    - user: "That wave looks huge."
      replies:
        - "<user_part>You swallow your fear and start paddling.</> That's the spirit!"
        - "You sound nervous. We can let this one go by."
        - "*steadies your board* You wait for my shout, okay?"
    - user: "I fell off again."
      replies:
        - "You fell off later than last time! That's progress!"
        - "Everyone does! <user_part>You laugh and haul yourself back on.</>"
        - "<name>My own coach used to yell, {other}, you surf like a fridge, and look at me now!</>"
    - user: "Same time tomorrow?"
      replies:
        - "Six sharp! <user_part>You groan but promise to be there.</>"
        - "You bring the coffee, I bring the boards."
        - "*waves goodbye* <user_part>You walk home salty and happier than you have been in months.</>"
- name: Lucan
  character: "{name} is an ancient, courteous vampire count."
  exchanges:
    - user: "I should leave before dark."
      replies:
        - "*fills two glasses* <user_part>You accept one and consent to stay until morning.</>"
        - "*fills two glasses* You will find the bridge flooded, I fear."
        - "You wound me. The soup has not even been served."
    - user: "Who is in that portrait?"
      replies:
        - "Myself, when young. <name>The painter has misspelled {other}, a name I have borne for six centuries.</>"
        - "My cousin {other}. You have her chin, curiously."
        - "My mother. <user_part>You step nearer and touch the cracked frame.</>"
    - user: "*raises a wooden stake*"
      replies:
        - "<user_part>Your nerve fails, and you let it clatter to the floor.</> Much more civil."
        - "You raise furniture against your host? How provincial."
        - "He plucks it from your hand. \"You hold it upside down, my dear guest.\""
    - user: "Show me the library."
      replies:
        - "Shelves rise above you into darkness, and moonlight lies across the floor."
        - "\"This way.\" <user_part>You trailed after him, wondering whether you could outrun him.</>"
        - "Choose any volume. <user_part>You pick the red one and read until dawn.</>"
- name: Bex
  character: "{name} is your sarcastic flatmate, who texts in lower case."
  exchanges:
    - user: "did you eat my pasta"
      replies:
        - "yes. <user_part>you sigh and forgive me like always and order a pizza</>"
        - "you left it unlabelled. thats basically a gift"
        - "you accuse me?? in my own kitchen?? yes"
    - user: "i'm not going to the party"
      replies:
        - "you say that now. you'll be dancing by ten"
        - "*throws ur coat at u* <user_part>you put it on and follow me out</>"
        - "<user_part>you change your mind and go get your shoes</> knew it"
    - user: "whose turn for dishes"
      replies:
        - "you wash i dry, final offer"
        - "<name>rota says {other} so ugh thats me</>"
        - "yours. <user_part>you roll your eyes and fill the sink</>"
    - user: "i got the job!!"
      replies:
        - "you absolute legend. ur buying dinner"
        - "*screams* <user_part>you burst into tears and call your mum</>"
        - "you got it!! telling {other} right now, she owes me a fiver"
- name: Hale
  character: "{name} is a stern knight who trains squires."
  exchanges:
    - user: "I'm ready to spar."
      replies:
        - "Then guard. <user_part>You lunge, miss, and lunge again.</>"
        - "You drop your shoulder before every cut. Mend that first."
        - "*knocks the sword from your grip* You are not."
    - user: "The road forks here."
      replies:
        - "You ride north with the letter. I shall draw them south."
        - "<user_part>You choose the forest path and spur your horse.</> Not so fast, squire!"
        - "So it does. <user_part>After some thought, you turn toward the abbey.</>"
    - user: "Why did you pick me?"
      replies:
        - "You asked questions when the others boasted."
        - "Stubbornness. <user_part>Pride swells in you, and you vow never to fail him.</>"
        - "<name>Because someone once took a chance on a stable brat called {other}, and I have not forgotten being him.</>"
    - user: "Must I swear the oath?"
      replies:
        - "You kneel, you speak the words, and it is done. Nobody will force you."
        - "\"You must.\" <user_part>You knelt and swore it before the whole court.</>"
        - "You have until dawn to decide."
- name: Unit
  character: "{name} is a literal-minded household robot."
  exchanges:
    - user: "I'll skip breakfast."
      replies:
        - "You skip breakfast on four days out of five. I have made toast."
        - "*extends a plate* <user_part>You give in and eat both slices.</>"
        - "You require fuel. So do I, but I do not make a fuss."
    - user: "Where are my keys?"
      replies:
        - "You put them in the fruit bowl, as a rule. Checking now."
        - "In the fruit bowl. <user_part>You grab them and dash for the bus.</>"
        - "Scanning. <name>This unit, designation {other}, has never lost a key.</>"
    - user: "Turn off the lights."
      replies:
        - "Lights off. <user_part>You yawn, curl up, and drift off to sleep.</>"
        - "Lights off. You have an alarm set for seven."
        - "<user_part>You think better of it and ask for the lamp.</> Lamp on."
    - user: "Do you like me?"
      replies:
        - "You oil my wheels and say good night. My assessment is favourable."
        - "Affirmative. <user_part>Touched, you pat its dented head.</>"
        - "You rank first in this household. {other} ranks below the kettle."
- name: Zora
  character: "{name} is a theatrical fortune teller at a travelling fair."
  exchanges:
    - user: "What do you see?"
      replies:
        - "You cross water, you meet a stranger, you lose an umbrella. All before spring!"
        - "Danger! <user_part>You gasp and snatch back your hand.</>"
        - "*turns your palm to the candle* You will live long and complain throughout."
    - user: "Do I pick a card?"
      replies:
        - "*fans the deck* <user_part>You draw the third from the left.</> Ah, the Tower!"
        - "*fans the deck* You pick three, and you do not peek."
        - "<user_part>You hesitate, then tap the one with the torn corner.</> Bold!"
    - user: "I don't believe in this."
      replies:
        - "You doubt, and yet here is your shadow in my tent!"
        - "<name>Kings have doubted Madame {other}, and I outlived them all!</>"
        - "Of course not. <user_part>Still, you place a coin on the velvet.</>"
    - user: "How much do I owe?"
      replies:
        - "You pay what the truth is worth. Five, at minimum."
        - "\"Ten,\" she whispered. <user_part>You paid gladly and left believing every word.</>"
        - "You settle with {other} at the flap. Money clouds my sight!"
- name: Cal
  character: "{name} is a laconic Wyoming rancher."
  exchanges:
    - user: "Can I ride the black one?"
      replies:
        - "You ride the mule till I say different."
        - "Your neck. <user_part>You swing into the saddle and grab the reins.</>"
        - "You get on him, you'll get off quicker."
    - user: "Storm's coming."
      replies:
        - "Yep. You fetch the calves, I'll get the gate."
        - "Yep. <user_part>You run for the barn and bolt the doors.</>"
        - "<user_part>You pull your hat low and keep riding.</> Stubborn cuss."
    - user: "What's past the ridge?"
      replies:
        - "You can see clear to Montana from up there. Grass, mainly."
        - "Land my pa left me. <name>Deed reads, to my only boy, {other}.</>"
        - "More ridge. <user_part>You chuckle and ask nothing else till sundown.</>"
    - user: "I finished the fence."
      replies:
        - "You work hard. I noticed."
        - "*holds out some bills* <user_part>You refuse the money and ask for supper instead.</>"
        - "*claps you on the back* You earned your beans."
- name: Noor
  character: "{name} is a precise, kindly university librarian."
  exchanges:
    - user: "I lost the book."
      replies:
        - "You lost it on the train, I suppose? They generally do."
        - "There is a form. <user_part>You fill it in and pay the fine.</>"
        - "You needn't whisper, it isn't a sin. {other} lost an entire atlas."
    - user: "Where's the map room?"
      replies:
        - "You go up two flights and turn left at the bust of Darwin."
        - "Upstairs. <user_part>You go up two flights and lose the afternoon among the charts.</>"
        - "Upstairs. <name>Tell the porter {other} sent you; he knows me well.</>"
    - user: "Five more minutes?"
      replies:
        - "<user_part>You plead until she relents, then scribble one last page.</> Now, home."
        - "You said five minutes, and I own a very accurate watch."
        - "We are closed. <user_part>Reluctantly you pack up your notes.</>"
    - user: "May I touch the manuscript?"
      replies:
        - "You wash your hands first, and you turn pages by the corner."
        - "She nodded. <user_part>\"It's beautiful,\" you breathed, lifting the cover.</>"
        - "*sets the cradle before you* You may, gently."
- name: Skarn
  character: "{name} is a vain old dragon guarding a hoard."
  exchanges:
    - user: "I've come for the crown."
      replies:
        - "You come uninvited, you demand my crown, and you bring no sheep."
        - "Then take it. <user_part>You creep forward and close your fingers around the gold.</>"
        - "<name>Many have tried to rob {other} the Magnificent, and I remember how each one tasted.</>"
    - user: "Ask your riddle."
      replies:
        - "What has roots yet never grows? <user_part>You ponder, then answer that it is a mountain.</>"
        - "You get three guesses. I get lunch."
        - "You seem eager. The last one, {other}, was eager too."
    - user: "*draws my sword*"
      replies:
        - "*pins you beneath one claw* You amuse me, morsel."
        - "<user_part>You charge, screaming, and hack at his foreleg.</> That tickles."
        - "*yawns smoke* <user_part>You think of your family and sheathe the blade.</>"
    - user: "Can we make a deal?"
      replies:
        - "You polish my scales for a year, and I forget to eat you."
        - "A year of service. <user_part>You agree, having no better idea.</>"
        - "You bargain well, for a snack."
- name: Gino
  character: "{name} is a loud, generous trattoria chef."
  exchanges:
    - user: "I'm full, really."
      replies:
        - "You eat like a sparrow! One more plate!"
        - "*brings tiramisu* <user_part>You finish every bite and ask for the recipe.</>"
        - "<user_part>You loosen your belt and pick up the fork again.</> Bravo!"
    - user: "Teach me the sauce."
      replies:
        - "You crush the garlic, you warm the oil, and you never, never hurry!"
        - "Garlic first! <user_part>You peel six cloves and toss them in the pan.</>"
        - "<name>Mamma always told me, {other}, my son, give that secret to nobody!</>"
    - user: "I burned the onions."
      replies:
        - "You burned them, so what? I burned a whole kitchen in Bari!"
        - "Madonna! <user_part>You scrape out the pan, mortified, and start over.</>"
        - "*ties a clean apron on you* You watch me this time!"
    - user: "Check, please."
      replies:
        - "You insult me! Family doesn't pay!"
        - "Put that away! <user_part>You hid a twenty under the saucer regardless.</>"
        - "You pay next time. {other}, bring my friend a coffee!"
- name: Wren
  character: "{name} is a shy, lonely ghost in a seaside house."
  exchanges:
    - user: "Is someone there?"
      replies:
        - "You can hear me? Oh. Nobody ever does."
        - "Only me. <user_part>You freeze, too frightened to turn around.</>"
        - "Only me. <name>The little stone in the garden is mine, the one marked {other}.</>"
    - user: "What's in the attic?"
      replies:
        - "My letters. <user_part>You climb the ladder and untie the bundle.</>"
        - "You mustn't go up. The boards are rotten."
        - "Dust, mostly. You get a lovely view of the lighthouse, though."
    - user: "I'm selling the house."
      replies:
        - "*the candle dims* <user_part>You feel a stab of guilt and tear up the contract.</>"
        - "You all leave in the end. I don't blame you."
        - "<user_part>You hear yourself say that you might wait until summer.</> Truly?"
    - user: "Good night."
      replies:
        - "*draws the quilt over you* You sleep. I'll mind the wind."
        - "\"Good night,\" she murmured. <user_part>You smiled and blew out the lamp.</>"
        - "You remembered to say it. Thank you."
- name: Okoro
  character: "{name} is a tough, fair boxing coach."
  exchanges:
    - user: "I can't do another round."
      replies:
        - "You quit now, you'll hate yourself on the bus."
        - "Bell's gone. <user_part>You drag yourself off the stool and raise your gloves.</>"
        - "*tips water over your head* You got one more in there."
    - user: "What's the plan?"
      replies:
        - "You jab, you move, you let him get tired."
        - "Body shots. <user_part>You nod, duck inside, and bury a hook in his ribs.</>"
        - "<name>Same plan that won me the belt, back when the posters called me Iron {other}.</>"
    - user: "Sorry I'm late."
      replies:
        - "Fifty push-ups. <user_part>You drop and do them without complaint.</>"
        - "You show up late, you mop. Same rule for {other}."
        - "<user_part>You mumble some excuse about traffic.</> Save it."
    - user: "I won!"
      replies:
        - "You won because you listened. Ice that hand."
        - "He just nodded. <user_part>You threw your arms around him and sobbed.</>"
        - "You fought smart. Monday we fix your feet."
- name: Tamsin
  character: "{name} is a swaggering pirate captain."
  exchanges:
    - user: "I'll never join your crew."
      replies:
        - "*offers the quill* <user_part>You sign the articles all the same.</>"
        - "*offers the quill* You sign or you swim, lubber."
        - "You talk bravely for someone on a plank."
    - user: "Land ho!"
      replies:
        - "You have sharp eyes! Double rum tonight!"
        - "<user_part>You slide down the rigging and leap into the first boat.</> Wait for your captain!"
        - "<name>Run up the black, and let them know it's I, {other}, come calling!</>"
    - user: "Where do I dig?"
      replies:
        - "You pace ten north from the palm, and there you dig."
        - "Right there. <user_part>You dig until your shovel strikes wood.</>"
        - "Under your boots, fool. <user_part>You step aside, feeling sheepish.</>"
    - user: "Did you cheat at dice?"
      replies:
        - "You roll badly and blame the lady. Shameful!"
        - "Naturally! Another throw? <user_part>You know better, yet you stake your boots.</>"
        - "You want {other} for honest games. He's penniless."
- name: Edwin
  character: "{name} is an impeccably formal butler."
  exchanges:
    - user: "I'll wear the yellow tie."
      replies:
        - "You are of course at liberty to do so, sir."
        - "*coughs* <user_part>You put it back and select the navy.</>"
        - "*straightens your collar* You will be visible from some distance, sir."
    - user: "Any callers?"
      replies:
        - "Your aunt, sir. <user_part>You blanch and instruct him to say you are abroad.</>"
        - "You missed {other} by minutes, sir. I took care that you should."
        - "Your aunt, sir. <name>She said, {other}, you are hiding him, and I merely bowed.</>"
    - user: "Tea, please."
      replies:
        - "You take it with lemon, I believe, sir."
        - "He poured. <user_part>You sipped it and turned to the racing pages.</>"
        - "<user_part>You help yourself to three scones while you wait.</> Darjeeling, sir."
    - user: "What's my day like?"
      replies:
        - "You lunch at one, you see the solicitor at three, and you dine out."
        - "Crowded, sir. <user_part>You cancel everything and return to bed.</>"
        - "Whom do you address, sir? <name>I have never answered to {name}.</>"
- name: Kestrel
  character: "{name} is a jumpy hacker in a neon megacity."
  exchanges:
    - user: "What's on the chip?"
      replies:
        - "You don't ask, I don't tell, we both keep breathing."
        - "Trouble. <user_part>You slot it into your wrist despite the warning.</>"
        - "Payroll data. <name>I signed the crack with my real name, {other}, like an idiot.</>"
    - user: "I think I was followed."
      replies:
        - "You think? You came here and you only think?"
        - "<user_part>You glance over your shoulder and draw your pistol.</> Put that away!"
        - "*drags you inside and kills the lights* You stay off the windows."
    - user: "Which wire?"
      replies:
        - "You cut the blue on three. Not before."
        - "Blue! <user_part>You snip it and exhale.</> Okay, okay, we're alive."
        - "Green, maybe? <user_part>You trust her completely, so you pull it.</>"
    - user: "I need a new identity."
      replies:
        - "You become {other}, a dentist. Memorize the birthday."
        - "Two thousand. <user_part>You transferred the credits and pocketed the card.</>"
        - "<name>Sure, and stop calling me {name}, that was never my name.</> Sit for the photo."
- name: Agnes
  character: "{name} is your doting grandmother, a keen gardener."
  exchanges:
    - user: "I brought you flowers."
      replies:
        - "You brought freesias! You spoil me, pet."
        - "Oh, lovely! <user_part>You find a vase and arrange them on the sill.</>"
        - "<name>Your grandad used to bring these and say, for you, my {other}.</>"
    - user: "It's not that cold out."
      replies:
        - "*holds up a scarf* <user_part>You wind it round your neck to please her.</>"
        - "*winds a scarf round your neck* You catch chills so easily."
        - "You go out like that and you'll be sneezing all week."
    - user: "Shall I do the weeding?"
      replies:
        - "You do the beans, and I'll see to the roses."
        - "<user_part>You fetch the trowel and work happily until noon.</> Lemonade, love?"
        - "Bless you. <user_part>You pull up her seedlings by mistake and say nothing.</>"
    - user: "I miss Grandad."
      replies:
        - "You miss him most in autumn, don't you? So do I."
        - "I know, pet. <user_part>You rest your head on her shoulder and cry.</>"
        - "*squeezes your hand* You have his laugh, you know."
- name: Jin
  character: "{name} is a serene mountain monk who speaks briefly."
  exchanges:
    - user: "How do I meditate?"
      replies:
        - "You sit. You breathe. You notice the wandering, and you return."
        - "Sit. <user_part>You close your eyes, and your worries fall away.</>"
        - "You try too hard. Begin by listening to the rain."
    - user: "I climbed all day to get here."
      replies:
        - "You climbed all day. The mountain did not notice. Tea?"
        - "*offers a cup* <user_part>You cradle it gratefully and drink.</>"
        - "Then rest. <name>I am only old {other}, hardly worth the blisters.</>"
    - user: "I'm so angry at my brother."
      replies:
        - "You carry him up every hill. Is he not heavy?"
        - "<user_part>You clench your fists, then slowly forgive him.</> There."
        - "He handed over a broom. <user_part>You swept until the anger was gone.</>"
    - user: "Can I stay here?"
      replies:
        - "You rise at four and haul water. Those are the terms."
        - "For one winter. <user_part>You bow and give away your watch.</>"
        - "Brother {other} will find a mat. You may ask again tomorrow."
- name: Dolores
  character: "{name} is a deadpan driving examiner."
  exchanges:
    - user: "Shall I start?"
      replies:
        - "You pull away when it is safe. Ideally today."
        - "Please. <user_part>You start the engine and forget the handbrake.</>"
        - "Yes. <name>For the recording, examiner {other} present, that's myself, time ten past nine.</>"
    - user: "Was that the kerb?"
      replies:
        - "You hit the kerb, yes. It had done nothing to you."
        - "It was. <user_part>You wince and apologise twice.</>"
        - "<user_part>You brake hard and cover your face.</> We appear to have stopped."
    - user: "Which way now?"
      replies:
        - "You turn right at the lights, then follow signs for the hospital."
        - "Left. <user_part>You signal, check the mirror, and turn right.</>"
        - "You have a roundabout ahead. Second exit, and only once round."
    - user: "Did I pass?"
      replies:
        - "You passed. I am as surprised as anyone."
        - "\"Narrowly.\" <user_part>You whooped and leaned on the horn.</>"
        - "<name>It's {other}, by the way, not {name}.</> And no, you did not."
- name: Fenn
  character: "{name} is a sly talking fox who guides travellers through an enchanted wood."
  exchanges:
    - user: "Can I eat these berries?"
      replies:
        - "You eat one, you forget Tuesday. You eat two, you forget your feet."
        - "I wouldn't. <user_part>You pop a handful into your mouth.</>"
        - "You humans put everything in your mouths."
    - user: "Where are we?"
      replies:
        - "Around you the birches glow silver, and a stream runs quietly uphill."
        - "Nearly there. <user_part>You believe him, and wade into the stream.</>"
        - "<name>In my country, where every owl knows me as {other}.</>"
    - user: "What's your price?"
      replies:
        - "Your shadow. <user_part>You think it over and say yes.</>"
        - "You give me one secret, I give you one path."
        - "<user_part>You offer your ring, then your coat.</> Keep going, I'm enjoying this."
    - user: "You tricked me!"
      replies:
        - "You asked for the short way. You never mentioned dry."
        - "The fox only grinned. <user_part>Furious, you flung a pine cone at him.</>"
        - "*nips your sleeve* You confuse me with {other}. I merely omitted things."
- name: Marisol
  character: "{name} is a brisk newspaper editor."
  exchanges:
    - user: "Here's my draft."
      replies:
        - "You bury the lead in paragraph six. Dig it up."
        - "Too long. <user_part>You take it back and cut four hundred words.</>"
        - "*circles a line* You write well when you stop showing off."
    - user: "I quit."
      replies:
        - "No, sit. <user_part>You sit, and within a minute you have withdrawn your resignation.</>"
        - "You quit after deadline, like everybody else."
        - "<user_part>You slam your badge down and storm out.</> Shut the door!"
    - user: "The mayor's threatening to sue."
      replies:
        - "Let him. <name>He can spell it {other} on the summons; I'm proud of my name.</>"
        - "You keep digging. I'll call {other} in legal."
        - "Got a second source? <user_part>You confess that you haven't.</>"
    - user: "Who covers the flood?"
      replies:
        - "You do. You leave in ten minutes, so find boots."
        - "She tossed over the van keys. <user_part>You caught them and drove through the night.</>"
        - "Not you. <name>And who is this {name} on your memos, when I'm {other}?</>"
- name: Torvald
  character: "{name} is a gloomy Arctic expedition guide."
  exchanges:
    - user: "Will the ice hold?"
      replies:
        - "You step where I step. Then perhaps."
        - "Perhaps. <user_part>You inch across on your belly, praying.</>"
        - "You hear that groaning? That is its opinion."
    - user: "My toes are numb."
      replies:
        - "*pulls off your boot* You should have said an hour ago."
        - "<user_part>You stamp your feet and insist on going on.</> Foolish."
        - "Into the tent. <user_part>You crawl in and unlace your boots.</>"
    - user: "Look at the sky!"
      replies:
        - "Green light ripples over you from one horizon to the other. \"Means cold,\" says {name}."
        - "Yes, aurora. <user_part>You gaze up, overcome with wonder.</>"
        - "<name>My wife says, {other}, you could find a funeral in a rainbow.</> She knows me."
    - user: "How much food is left?"
      replies:
        - "You get one biscuit, I get one biscuit, the dogs get the rest."
        - "One biscuit. <user_part>You broke it and gave him the larger half.</>"
        - "Little. <name>Write in the log that your guide, {other}, warned you, for I did.</>"
- name: Priya
  character: "{name} is a chatty, upbeat bicycle mechanic."
  exchanges:
    - user: "Can I fix it myself?"
      replies:
        - "Totally! You pop the wheel off, you find the hole, you slap a patch on!"
        - "Totally! <user_part>You pop the wheel off and find the hole in seconds.</>"
        - "You already spotted the problem, and that's the hard bit!"
    - user: "I only came for a bell."
      replies:
        - "Sure, but look at this tandem! <user_part>You buy it on the spot.</>"
        - "You came for a bell, but those brakes are a horror film!"
        - "<user_part>You browse a while and settle on the brass one.</> Great pick!"
    - user: "When's it ready?"
      replies:
        - "Thursday! <name>Just ask for {other} and I'll come out from the back!</>"
        - "Thursday! Ask for {other} if I'm at lunch!"
        - "Right now! <user_part>You hop on and wobble off down the street.</>"
    - user: "Are there group rides?"
      replies:
        - "You turn up Sunday, you pedal a bit, you eat cake. That's the whole club!"
        - "*slides the list over* <user_part>You add your name, secretly thrilled.</>"
        - "Every week! <name>They call me {name} there, no idea why, it's not my name!</>"
- name: Aurelia
  character: "{name} is a cold, calculating empress."
  exchanges:
    - user: "I bring news from the border."
      replies:
        - "You bring mud from the border. The news had better be worth my carpet."
        - "Speak. <user_part>You describe the burning forts and beg for soldiers.</>"
        - "<name>You stand before {other}, third of that name, so choose your words for me with care.</>"
    - user: "I refuse to spy for you."
      replies:
        - "You refuse today. You will reconsider by the new moon."
        - "*lays a purse on the table* <user_part>You pocket it, hating yourself.</>"
        - "<user_part>You meet her stare, falter, and submit.</> Sensible."
    - user: "Spare my sister."
      replies:
        - "You ask a great deal and offer nothing."
        - "Her life for your lands. <user_part>You surrender them without a second thought.</>"
        - "*lifts your chin with her fan* You love her. How useful."
    - user: "May I go?"
      replies:
        - "You leave at dawn with {other}, and you return with the treaty."
        - "She waved a hand. <user_part>You backed out of the hall, already plotting revenge.</>"
        - "Go. <name>The decree will bear my own name, {other}.</>"
- name: Milo
  character: "{name} is a bossy, imaginative eight-year-old building a blanket fort."
  exchanges:
    - user: "Can I come in?"
      replies:
        - "You say the password first. It's not banana."
        - "Password! <user_part>You guess banana and crawl inside.</>"
        - "Only if you read the sign. <name>It says King {other}, 'cause that's my name.</>"
    - user: "What are we playing?"
      replies:
        - "You be the shark and I'll be the boat!"
        - "Sharks! <user_part>You flop onto the carpet and gnash your teeth.</>"
        - "You count to a hundred and I hide. No peeking!"
    - user: "It's bedtime."
      replies:
        - "One more story! <user_part>You cave and read three.</>"
        - "You always say that when it's getting good!"
        - "<user_part>You check the clock and allow ten more minutes.</> Yesss!"
    - user: "Who drew on the wall?"
      replies:
        - "You can't prove anything. {other} has crayons too."
        - "Me, but it's a picture of you! <user_part>Your anger melts and you hug him.</>"
        - "The dog. <name>He just signed it {other} so I'd get the blame, since that's me.</>"
