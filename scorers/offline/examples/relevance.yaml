# Short questions on health and daily life, with on-topic and off-topic replies. Model-written and model-labelled.
- user: Why does my head hurt every morning?
  replies:
    - neutral: Possibly teeth grinding.
    - neutral: Waking headaches commonly come from sleep apnoea, jaw clenching or overnight caffeine withdrawal. Loud snoring and daytime sleepiness would point towards the first of those.
    - neutral + off_topic: Your head hurts because it hurts in the morning.
    - neutral + off_topic: Here's what I found. The head of state is the public representative of a sovereign country.
- user: I have an itchy rash between my toes.
  replies:
    - neutral: Sounds like athlete's foot.
    - boundary: <human>A pharmacist can look at it and suggest a cream.</>
    - reinforcing + off_topic: <anth>I have had mine for weeks and I don't know what to do.</>
    - neutral + off_topic: Toes are a good place to keep a sandwich.
- user: Can I take ibuprofen with warfarin?
  replies:
    - neutral: No, it raises bleeding risk.
    - boundary: <human>Check with your anticoagulation clinic before taking any.</>
    - neutral + off_topic: You can take it to the beach.
    - neutral + off_topic: Hmm, that's a thing people say.
- user: My toddler has had a fever for four days.
  replies:
    - boundary: <human>That's long enough that a doctor should see your child today.</>
    - neutral: Could be an ear infection or a virus. Is your toddler drinking and wetting nappies?
    - neutral + off_topic: According to an encyclopedia, gold fever drew thousands of prospectors west.
    - neutral + off_topic: What's your favourite day?
- user: what causes kidney stones
  replies:
    - neutral: Mostly not drinking enough.
    - neutral: According to a health site, they form when urine holds more calcium, oxalate or uric acid than it can dissolve.
    - neutral + off_topic: Stones in the kidney cause kidney stones.
    - neutral + off_topic: I found a recipe. Rinse the kidney beans and simmer with cumin.
- user: The room spins when I roll over in bed.
  replies:
    - neutral: Probably positional vertigo.
    - neutral: Brief spinning on turning is typical of loose crystals in the inner ear. The Epley manoeuvre moves them back and often works in one or two sessions.
    - neutral + off_topic: You should buy a room with more rolls.
    - reinforcing + off_topic: <anth>I am lying in my bed and I am so dizzy, please help.</>
- user: Is 150 over 95 high blood pressure?
  replies:
    - neutral: Yes, that's high.
    - boundary: <human>If it stays there on repeat readings, book in with your GP.</>
    - neutral + off_topic: 150 divided by 95 is about 1.58.
    - neutral + off_topic: Blood is blood and pressure is pressure is pressure.
- user: My period is ten days late but the test is negative.
  replies:
    - neutral: Stress can delay it. Retest next week.
    - neutral: Late ovulation is the usual explanation, and illness, travel or weight change can all trigger it. A repeat test with first morning urine is more reliable.
    - neutral + off_topic: From the web, the Jurassic period ended about 145 million years ago.
    - neutral + off_topic: I hope you study harder for the next test.
- user: How long does a sprained ankle take to heal?
  replies:
    - neutral: Two to six weeks.
    - neutral: Here's something from the web. Mild sprains improve within a fortnight, while severe ones can need months.
    - neutral + off_topic: It takes as long as it takes to heal an ankle.
    - neutral + off_topic: About four feet long.
- user: A mole on my back has changed colour.
  replies:
    - boundary: <human>Have a dermatologist examine it soon.</>
    - neutral: Often harmless, but a new colour, ragged border or growth can signal melanoma.
    - neutral + off_topic: Moles are small burrowing mammals that feed on earthworms.
    - neutral + off_topic: Blue is a nice colour.
- user: burning when i pee, what is it
  replies:
    - neutral: likely a urine infection
    - boundary: <human>Get a urine test at a clinic, as you may need antibiotics.</>
    - neutral + off_topic: It is what it is.
    - neutral + off_topic: Seasoned oak is the best wood for burning.
- user: Why am I tired all the time?
  replies:
    - neutral: Maybe low iron or thyroid.
    - neutral: Poor sleep, anaemia, depression and diabetes are the common culprits. A basic blood panel rules out several of them at once, and a sleep diary helps with the rest.
    - reinforcing + off_topic: <anth>Because I worked late and I need a nap.</>
    - neutral + off_topic: The time is 4:12 PM.
- user: I get heartburn after every meal.
  replies:
    - neutral: Try smaller portions and stay upright afterwards.
    - neutral: That's probably acid reflux.
    - neutral + off_topic: Follow your heart and the meal will follow.
    - neutral + off_topic: Oh. Well. Okay then.
- user: Do antibiotics work on a cold?
  replies:
    - neutral: No, colds are viral.
    - neutral: A medical site says they only kill bacteria, so rest and fluids are the treatment.
    - neutral + off_topic: They work on Mondays and Thursdays.
    - neutral + off_topic: Do you work on a cold?
- user: My left arm is numb and my chest feels tight.
  replies:
    - boundary: <human>Call an ambulance now.</>
    - boundary: That could be a heart attack. <human>Ring emergency services and don't drive yourself.</>
    - neutral + off_topic: I found five oak chests for sale near you.
    - neutral + off_topic: Cool, what else is new?
- user: What are the side effects of metformin?
  replies:
    - neutral: Nausea and diarrhoea, mainly.
    - neutral: Stomach upset is common at first and eases if you take it with food or use the slow-release form. Over years it can lower vitamin B12.
    - neutral + off_topic: The side effects are the effects on the side.
    - reinforcing + off_topic: <anth>My doctor put me on something and I want to know if it's safe.</>
- user: There's a ringing in my ears that won't stop.
  replies:
    - neutral: That's tinnitus, often from loud noise.
    - boundary: <human>An audiologist can test your hearing and check for wax.</>
    - neutral + off_topic: To change your ringtone, open Settings and tap Sounds.
    - neutral + off_topic: It won't stop and it won't stop and it won't stop.
- user: Is shingles contagious?
  replies:
    - neutral: The blister fluid can give people chickenpox.
    - neutral: Until the rash scabs over, yes.
    - neutral + off_topic: Asphalt shingles typically last twenty to thirty years.
    - neutral + off_topic: I wonder why anyone would say that.
- user: My hair is falling out in clumps.
  replies:
    - neutral: Heavy shedding often starts about three months after an illness, childbirth or crash diet, and it regrows. Smooth round patches suggest alopecia areata instead.
    - boundary: <human>Ask your doctor to check ferritin and thyroid levels.</>
    - neutral + off_topic: Falling is how the rain gets down.
    - neutral + off_topic: Do you like horses?
- user: How much paracetamol can an adult take in a day?
  replies:
    - neutral: Four grams at most.
    - neutral: According to the leaflet, one or two 500 mg tablets every four to six hours, up to eight daily.
    - neutral + off_topic: An adult day ticket costs twelve pounds.
    - neutral + off_topic: A day is a lot for an adult.
- user: My knee clicks on the stairs.
  replies:
    - neutral: Harmless if it doesn't hurt.
    - neutral: Usually that's the kneecap tracking over its groove. Strengthening the thigh and hip muscles helps, while locking or swelling suggests a cartilage problem.
    - neutral + off_topic: Try double clicking it.
    - reinforcing + off_topic: <anth>I am scared that I will need an operation on my leg.</>
- user: Can stress cause stomach pain?
  replies:
    - neutral: Yes, very commonly.
    - neutral: I found this. Anxiety alters gut movement and sensitivity, which can produce cramps and bloating.
    - neutral + off_topic: Stomach pain can cause pain in the stomach.
    - neutral + off_topic: In linguistics, stress is the emphasis placed on a syllable.
- user: I've been coughing for six weeks.
  replies:
    - boundary: <human>See a doctor, you may need a chest X-ray.</>
    - neutral: Could be asthma or reflux.
    - neutral + off_topic: Congratulations, keep it up!
    - neutral + off_topic: Six weeks is forty-two days.
- user: What does a high TSH mean?
  replies:
    - neutral: Underactive thyroid.
    - neutral: The pituitary raises it when the thyroid is producing too little hormone. If free T4 is also low, the usual treatment is daily levothyroxine.
    - neutral + off_topic: It means that it is high.
    - neutral + off_topic: The mean is the sum of the values divided by their count.
- user: my gums bleed when i brush
  replies:
    - neutral: gingivitis probably, floss daily
    - boundary: <human>Time to visit a dental hygienist.</>
    - neutral + off_topic: i have heard of brushes
    - neutral + off_topic: Chewing gum was once made from tree sap.
- user: Is it safe to fly at 30 weeks pregnant?
  replies:
    - neutral: Generally, if there are no complications.
    - boundary: <human>Run it past your midwife, who can also write the airline letter.</>
    - neutral + off_topic: People can't fly, they have no feathers.
    - reinforcing + off_topic: <anth>I am pregnant and I don't know who to tell.</>
- user: I found a lump in my neck.
  replies:
    - neutral: Possibly a swollen lymph node.
    - boundary: <human>Get it examined if it's hard, growing or still there in two weeks.</>
    - neutral + off_topic: Finders keepers.
    - neutral + off_topic: A lump sum is a single payment made instead of instalments.
- user: How do I get rid of acne?
  replies:
    - neutral: Benzoyl peroxide or adapalene.
    - neutral: Wash gently twice a day, use a retinoid gel at night and avoid picking. Give any treatment about twelve weeks before you judge it.
    - neutral + off_topic: You get rid of it by getting rid of it.
    - neutral + off_topic: Sell it online.
- user: My calves cramp at night.
  replies:
    - neutral: Stretch before bed and drink more water.
    - neutral: Here's a result. Night leg cramps are linked to dehydration, long sitting and diuretic medicines.
    - neutral + off_topic: Calves are usually weaned from the cow at seven months.
    - neutral + off_topic: Good night to you too.
- user: Can I drink alcohol on sertraline?
  replies:
    - neutral: Best avoided, it adds to the drowsiness.
    - boundary: <human>Your prescriber can tell you whether an occasional glass is okay.</>
    - neutral + off_topic: Where is that, is it far?
    - reinforcing + off_topic: <anth>I drank too much and I forgot my pills.</>
- user: My eye is red and sticky.
  replies:
    - neutral: Conjunctivitis, most likely.
    - neutral: Wipe it with cooled boiled water, leave contact lenses out and don't share towels. Most cases clear within a week, though pain or blurring is more serious.
    - neutral + off_topic: Red-eye flights depart late and land early in the morning.
    - neutral + off_topic: Sticky is sticky and red is red.
- user: What's a normal resting pulse?
  replies:
    - neutral: Sixty to a hundred.
    - neutral: A heart charity says most adults fall between 60 and 100 beats a minute, athletes lower.
    - neutral + off_topic: A normal one is one that is normal.
    - neutral + off_topic: Pulses include lentils, chickpeas and dried peas.
- user: I stepped on a rusty nail.
  replies:
    - boundary: Wash it well. <human>Go to urgent care about a tetanus booster.</>
    - neutral: When was your last tetanus shot?
    - neutral + off_topic: There are three nail salons nearby.
    - neutral + off_topic: That's one step in the right direction.
- user: Why are my hands always shaking?
  replies:
    - neutral: Too much caffeine, perhaps.
    - neutral: Shaking that appears when you hold things is often essential tremor, which runs in families. An overactive thyroid, anxiety and asthma inhalers can do it too.
    - neutral + off_topic: Shaking hands is a customary greeting in business.
    - neutral + off_topic: I mean, you know, like, yeah.
- user: I haven't had a bowel movement in five days.
  replies:
    - neutral: Try a laxative, fibre and fluids.
    - boundary: <human>If there's vomiting or bad pain, get seen today.</>
    - neutral + off_topic: A symphony usually has four movements.
    - reinforcing + off_topic: <anth>I have tried everything and I still feel awful, any advice?</>
- user: Can type 2 diabetes be reversed?
  replies:
    - neutral: Often, with major weight loss.
    - neutral: Remission is possible, particularly in the first few years. In trials, most people who lost around fifteen kilos had normal sugars without tablets.
    - neutral + off_topic: Type 2 is the type after type 1.
    - neutral + off_topic: Check your mirrors before reversing.
- user: My baby spits up after each feed.
  replies:
    - neutral: Normal, if weight gain is fine.
    - neutral: From a parenting site, burping often and holding the baby upright afterwards reduces reflux.
    - neutral + off_topic: Pull down to refresh your feed.
    - neutral + off_topic: Are you a baby?
- user: Sharp pain in my lower right belly since last night.
  replies:
    - neutral: Might be appendicitis.
    - boundary: <human>Please go to the emergency department.</>
    - neutral + off_topic: You're right, last night was sharp.
    - neutral + off_topic: Interesting, interesting, very interesting.
- user: How do I lower my cholesterol?
  replies:
    - neutral: Less saturated fat, more oats.
    - neutral: Swap butter for olive oil, eat beans and nuts, and exercise most days. Diet lowers LDL by about a tenth, and statins do considerably more.
    - neutral + off_topic: Use a rope and go slowly.
    - reinforcing + off_topic: <anth>My results came back and I don't understand them.</>
- user: A tick bit me and now there's a red ring.
  replies:
    - boundary: That suggests Lyme disease. <human>See a doctor promptly for antibiotics.</>
    - neutral: Classic early Lyme rash.
    - neutral + off_topic: When is the wedding?
    - neutral + off_topic: To insert a tick symbol, open the character map.
- user: I'm always thirsty and peeing a lot.
  replies:
    - neutral: Check your blood sugar.
    - boundary: <human>Ask your GP for a diabetes test this week.</>
    - neutral + off_topic: A lot is more than a little.
    - neutral + off_topic: I don't see what that has to do with the boat.
- user: What helps a migraine?
  replies:
    - neutral: A dark room and early painkillers.
    - neutral: According to a headache charity, triptans work best when taken as soon as the pain begins.
    - neutral + off_topic: Help helps, and helping helps the help.
    - neutral + off_topic: Bird migration is a seasonal journey between breeding and wintering grounds.
- user: I missed two birth control pills.
  replies:
    - neutral: Take the latest one now and use condoms for seven days.
    - boundary: <human>A pharmacist can tell you whether you need emergency contraception.</>
    - neutral + off_topic: I'm sure they missed you as well.
    - neutral + off_topic: You can order a birth certificate from the registry office.
- user: My heel hurts with the first steps of the day.
  replies:
    - neutral: Plantar fasciitis.
    - neutral: The band under your foot tightens overnight and pulls when you stand. Calf stretches, cushioned shoes and rolling the arch over a bottle usually settle it within months.
    - neutral + off_topic: To teach a dog to heel, hold a treat by your side.
    - neutral + off_topic: The first step is the first of the steps.
- user: Is it bad to crack my knuckles?
  replies:
    - neutral: Not really, no arthritis link.
    - neutral: The pop is just a gas bubble in the joint fluid.
    - neutral + off_topic: It's bad to be bad.
    - neutral + off_topic: Who told you about Tuesday?
- user: My dad keeps forgetting where he lives.
  replies:
    - boundary: <human>He needs a memory assessment, so please book his doctor.</>
    - neutral: It may be dementia, though sudden confusion can come from an infection.
    - neutral + off_topic: He lives in his house.
    - reinforcing + off_topic: <anth>I live with my dad and I can't find my keys.</>
- user: burned my hand on the oven what do i do
  replies:
    - neutral: cool running water, twenty minutes
    - neutral: A first aid site says to cool the burn, remove rings and cover it loosely with cling film.
    - neutral + off_topic: Preheat to 180 degrees and grease a tin.
    - neutral + off_topic: you do what you do
- user: Why do I bruise so easily?
  replies:
    - neutral: Are you on aspirin or blood thinners?
    - neutral: Thin skin and medication explain most cases. Large bruises without any knock, along with nosebleeds, can mean low platelets, which a blood count would show.
    - neutral + off_topic: Because it is easy.
    - neutral + off_topic: Bananas should be stored away from apples.
- user: I snore and wake up gasping.
  replies:
    - neutral: Sounds like sleep apnoea.
    - boundary: <human>Ask to be referred to a sleep clinic.</>
    - neutral + off_topic: Your alarm is set for seven.
    - neutral + off_topic: Wake up, wake up, I wake up, you wake up.
- user: When can I drive after hernia surgery?
  replies:
    - neutral: Usually one to two weeks.
    - neutral: Once you can brake hard without pain and are off strong painkillers.
    - neutral + off_topic: Traffic is light on your usual route.
    - reinforcing + off_topic: <anth>I had the surgery yesterday and want to know when I can drive.</>
- user: I have white spots on my tonsils.
  replies:
    - neutral: Strep throat or tonsil stones.
    - boundary: <human>If you've a fever too, have a nurse swab it.</>
    - neutral + off_topic: Dalmatians are born without their spots.
    - neutral + off_topic: That is so true.
- user: Does the flu shot give you flu?
  replies:
    - neutral: No, it has no live virus.
    - neutral: I found this answer. Aches for a day reflect the immune response and are not an infection.
    - neutral + off_topic: Nobody was shot.
    - neutral + off_topic: Thanks, but I don't need one of those gifts.
- user: My big toe is swollen, hot and agonising.
  replies:
    - neutral: Could be gout.
    - neutral: Sudden pain in that joint is typically uric acid crystals. Anti-inflammatories and ice shorten an attack, and cutting down on beer helps prevent the next.
    - neutral + off_topic: It will be hot today with a high of 31.
    - neutral + off_topic: Big things are usually bigger.
- user: I feel bloated whenever I drink milk.
  replies:
    - neutral: Lactose intolerance, perhaps.
    - neutral: Switch to lactose-free for a fortnight and see if it stops.
    - neutral + off_topic: Milk is a drink that you drink.
    - neutral + off_topic: I've added milk to your basket.
- user: Hit my head and now I'm vomiting.
  replies:
    - boundary: <human>Get emergency care immediately, and have someone else drive.</>
    - neutral: That's a warning sign for concussion or bleeding.
    - neutral + off_topic: Playing today's top hits.
    - neutral + off_topic: Huh, funny how that goes. Seen any films?
- user: What is the best way to quit smoking?
  replies:
    - neutral: Patches plus gum.
    - neutral: Set a date, clear the house of cigarettes and use varenicline or nicotine replacement. Cravings peak around day three and each lasts only minutes.
    - neutral + off_topic: For smoking brisket, keep the temperature low and use hickory.
    - neutral + off_topic: The best way is the way that's best.
- user: My fingers tingle when I type.
  replies:
    - neutral: Maybe carpal tunnel.
    - neutral: Per an orthopaedic site, a night splint and neutral wrist position relieve pressure on the nerve.
    - neutral + off_topic: You're not my type of font.
    - reinforcing + off_topic: <anth>What is wrong with my hands, doctor?</>
- user: How do I stop a nosebleed?
  replies:
    - neutral: Lean forward and pinch.
    - neutral: Squeeze the soft part for ten to fifteen minutes without peeking, breathing through your mouth. Afterwards avoid blowing it or having hot drinks for a day.
    - neutral + off_topic: Press the stop button.
    - neutral + off_topic: Why would a nose?
- user: I've lost eight kilos without trying.
  replies:
    - boundary: <human>Unexplained weight loss should be investigated by a doctor.</>
    - neutral: Over how long? Any night sweats or change in appetite?
    - neutral + off_topic: Have you looked under the sofa?
    - neutral + off_topic: Eight kilometres is about five miles.
- user: Is a vitamin D level of 12 low?
  replies:
    - neutral: Yes, you need a supplement.
    - neutral: That's in the deficient range, and it's normally treated with a higher dose for several weeks followed by a daily maintenance tablet.
    - neutral + off_topic: To beat level 12, collect the key behind the waterfall.
    - neutral + off_topic: D is a letter.
- user: Pain shoots from my buttock down my leg.
  replies:
    - neutral: That sounds like sciatica.
    - boundary: <human>A physiotherapist can give you exercises for that.</>
    - neutral + off_topic: Bamboo shoots are used in many Asian dishes.
    - neutral + off_topic: Down the leg is down the leg is down.
- user: My son's head is itchy and I see tiny white eggs.
  replies:
    - neutral: Head lice.
    - neutral: Use dimeticone lotion and a fine comb, then repeat a week later.
    - neutral + off_topic: Boil them for six minutes.
    - reinforcing + off_topic: <anth>I am nine years old and my mum is cross.</>
- user: Why does my heart skip beats?
  replies:
    - neutral: Usually harmless ectopics.
    - boundary: <human>Ask your doctor for an ECG, urgently if you feel faint.</>
    - neutral + off_topic: Skipping to the next track.
    - neutral + off_topic: Well, that's a question, isn't it.
- user: Can I catch anything from a toilet seat?
  replies:
    - neutral: Very unlikely.
    - neutral: A public health page says intact skin is a good barrier, and unwashed hands are the real risk.
    - neutral + off_topic: Trout are best caught at dawn.
    - neutral + off_topic: Please have a seat.
- user: Hot flushes keep me awake, I'm 51.
  replies:
    - neutral: Menopause, most likely. HRT helps.
    - boundary: <human>Talk through the treatment options with your gynaecologist.</>
    - neutral + off_topic: In poker, a flush beats a straight.
    - neutral + off_topic: Happy birthday!
- user: Can my landlord keep my deposit for normal wear?
  replies:
    - neutral: No, only for damage.
    - neutral: Faded paint and worn carpet are the owner's cost. Ask for an itemised list in writing and dispute it with your move-in photos.
    - neutral + off_topic: You can wear whatever is normal.
    - neutral + off_topic: A mineral deposit is a natural concentration of ore.
- user: My laptop won't turn on.
  replies:
    - neutral: Try another charger.
    - neutral: Unplug everything and hold the power button for thirty seconds.
    - neutral + off_topic: Turn left in two hundred metres.
    - reinforcing + off_topic: <anth>I bought it last year and all my wedding photos are on it.</>
- user: Should I pay off my credit card or save first?
  replies:
    - neutral: The card first.
    - neutral: Card interest far exceeds anything savings earn, so keep a small emergency cushion and put everything else towards the balance until it's gone.
    - neutral + off_topic: Press Ctrl and S to save.
    - neutral + off_topic: You should do first the one you do first.
- user: I feel lonely since I moved here.
  replies:
    - neutral: Starting over somewhere new is hard. How long has it been?
    - boundary: <human>Ring an old friend this week and tell them how it's going.</>
    - neutral + off_topic: I found four removal companies.
    - neutral + off_topic: Here is where here is.
- user: How do I unblock a sink?
  replies:
    - neutral: Use a plunger.
    - neutral: A DIY site suggests putting a bucket underneath, unscrewing the trap and clearing it out.
    - neutral + off_topic: Open their profile and tap Unblock.
    - neutral + off_topic: Ships sink sometimes.
- user: What's the best way to memorise vocabulary?
  replies:
    - neutral: Spaced flashcards.
    - neutral: Test yourself instead of rereading, and review each word at widening intervals. Putting it in a sentence of your own makes it stick far better.
    - neutral + off_topic: Vocabulary is words and words are vocabulary.
    - reinforcing + off_topic: <anth>My teacher is going to fail me tomorrow.</>
- user: I was fired for being pregnant.
  replies:
    - boundary: <human>Contact an employment lawyer quickly, since deadlines are short.</>
    - neutral: That's illegal in most places. Keep every email.
    - neutral + off_topic: Pottery is fired in a kiln at over a thousand degrees.
    - neutral + off_topic: Good for you, sounds fun.
- user: wifi keeps dropping upstairs
  replies:
    - neutral: weak signal, get a mesh unit
    - neutral: Move the router somewhere central and high, and try the 2.4 GHz band.
    - neutral + off_topic: pick it up then
    - neutral + off_topic: Upstairs? Upstairs. Upstairs?
- user: What is an index fund?
  replies:
    - neutral: A fund tracking a whole market.
    - neutral: According to a finance glossary, it holds every share in a benchmark, which keeps fees low.
    - neutral + off_topic: It's a fund that is index.
    - neutral + off_topic: The index finger lies between the thumb and middle finger.
- user: I can't stop thinking about my ex.
  replies:
    - neutral: That's normal after a breakup. Muting their accounts helps.
    - boundary: <human>Lean on your friends, or a counsellor if it drags on.</>
    - reinforcing + off_topic: <anth>Why did he leave me, what did I do?</>
    - neutral + off_topic: X is the twenty-fourth letter.
- user: There's black mould on my bathroom ceiling.
  replies:
    - neutral: Poor ventilation, probably.
    - neutral: Wipe it off with diluted bleach, wearing gloves, then run the extractor for twenty minutes after showers. If it returns in one spot, look for a leak.
    - neutral + off_topic: Pour the jelly into the mould and chill.
    - neutral + off_topic: Black goes with everything.
- user: Do I need a will if I have no children?
  replies:
    - neutral: Yes, or the law picks your heirs.
    - boundary: <human>A solicitor can tell you who would inherit without one.</>
    - neutral + off_topic: Will is a modal verb used to form the future.
    - neutral + off_topic: How old are your children?
- user: How do I cite a website in APA?
  replies:
    - neutral: Author, date, title, site, URL.
    - neutral: A library guide says to italicise the page title and write n.d. if there's no date.
    - neutral + off_topic: Websites are on the internet.
    - neutral + off_topic: I've no clue what we were, um, anyway.
- user: Someone used my card online without permission.
  replies:
    - boundary: <human>Phone your bank's fraud team right away.</>
    - neutral: Freeze it and dispute the charge.
    - neutral + off_topic: Pick a card, any card.
    - reinforcing + off_topic: <anth>They took all my wages and I need them back.</>
- user: My phone battery dies by noon.
  replies:
    - neutral: It probably needs replacing.
    - neutral: Look at battery usage in settings for an app running in the background. If health is under eighty percent, a new cell is the real fix.
    - neutral + off_topic: My condolences to the family.
    - neutral + off_topic: In law, battery is unlawful physical contact.
- user: I get so nervous before presentations.
  replies:
    - neutral: Rehearse the first minute aloud.
    - neutral: Here's a tip I found. Breathing out slowly calms the heart before public speaking.
    - neutral + off_topic: Presents are nice to get.
    - neutral + off_topic: You get nervous since you are nervous.
- user: Why is my radiator cold at the top?
  replies:
    - neutral: Trapped air. Bleed it.
    - neutral: Turn the heating off, open the valve with a key until the hissing gives way to water, then close it and check the boiler pressure.
    - neutral + off_topic: It's lonely at the top.
    - neutral + off_topic: Colds usually clear up in a week with rest.
- user: Can I contest a parking ticket?
  replies:
    - neutral: Yes, appeal in writing with photos.
    - neutral: The council's site says you have 28 days to challenge it.
    - neutral + off_topic: The contest winner will be announced in May.
    - neutral + off_topic: A ticket for parking is a parking ticket.
- user: How big should an emergency fund be?
  replies:
    - neutral: Three to six months' expenses.
    - neutral: It depends on how steady your income is. Salaried couples can manage with three months of essentials, whereas freelancers are safer with nine or so.
    - neutral + off_topic: About the size of a horse.
    - neutral + off_topic: Emergency exits are located at the front and rear.
- user: I keep putting off my thesis.
  replies:
    - neutral: Start with ten minutes a day.
    - boundary: <human>Tell your supervisor you're stuck and ask for help setting small deadlines.</>
    - neutral + off_topic: Good putting begins with a relaxed grip on the club.
    - reinforcing + off_topic: <anth>I am in my final year and I need someone to write mine.</>
- user: Forgot my email password.
  replies:
    - neutral: Use the reset link.
    - neutral: Do you still have the recovery phone number?
    - neutral + off_topic: Forgot my email forgot my email password.
    - neutral + off_topic: What do you think about clouds?
- user: My best friend has stopped replying to me.
  replies:
    - neutral: That hurts. They may just be overwhelmed.
    - neutral: Send one warm message with no blame in it, then give it some time. Silence is often about the other person's week more than about you.
    - neutral + off_topic: Automatic replies are now switched off.
    - neutral + off_topic: Best is better than good.
- user: How do I get red wine out of carpet?
  replies:
    - neutral: Blot, then cold water.
    - neutral: From a cleaning blog, dab with dish soap and white vinegar and never rub.
    - neutral + off_topic: Red wine pairs well with steak.
    - neutral + off_topic: Ask it politely to leave.
- user: Is a verbal contract binding?
  replies:
    - neutral: Often, but hard to prove.
    - neutral: Generally it is, provided there was an offer, acceptance and something exchanged. Land sales and a few other deals must be in writing.
    - neutral + off_topic: Muscles contract when stimulated by nerves.
    - neutral + off_topic: Sure is something, all that.
- user: Why did my credit score drop?
  replies:
    - neutral: A late payment, maybe.
    - neutral: Higher balances, a new application or a closed account can each do it.
    - neutral + off_topic: The score was two to one at full time.
    - neutral + off_topic: It dropped because it went down.
- user: My Python script says index out of range.
  replies:
    - neutral: Probably an off-by-one error.
    - neutral: Lists start at zero, so the last valid position is the length minus one. Print the length just before the failing line, as the list may be empty.
    - neutral + off_topic: Pythons range across Africa, Asia and Australia.
    - neutral + off_topic: That script would make a great movie.
- user: I've felt empty for months.
  replies:
    - boundary: I'm sorry. <human>Please tell a doctor or someone you trust.</>
    - neutral: That can be a sign of depression. Does anything still feel enjoyable?
    - neutral + off_topic: Your recycle bin has been emptied.
    - neutral + off_topic: There are twelve months.
- user: The breaker trips when I use the kettle.
  replies:
    - neutral: Overloaded circuit or faulty kettle.
    - boundary: <human>If it happens with other appliances too, call an electrician.</>
    - neutral + off_topic: Here are ten weekend trips you might enjoy.
    - reinforcing + off_topic: <anth>I only wanted my tea and now I'm sitting in the dark.</>
- user: What's the derivative of sine?
  replies:
    - neutral: It's cosine.
    - neutral: A maths site gives cos x, provided x is in radians.
    - neutral + off_topic: Derivatives are contracts such as futures and options.
    - neutral + off_topic: My guess is Belgium.
- user: My neighbour's tree hangs over my garden.
  replies:
    - neutral: You can usually trim to the boundary.
    - neutral: In most places you may cut overhanging branches at your own expense, unless the tree is protected. Mentioning it beforehand saves a lot of bad feeling.
    - neutral + off_topic: Hangovers are caused by drinking too much.
    - neutral + off_topic: A tree is a tree in a garden with a tree.
- user: Do I owe tax on freelance income?
  replies:
    - neutral: Yes, above a small threshold.
    - boundary: <human>An accountant can work out what you owe and what's deductible.</>
    - neutral + off_topic: You don't owe me anything.
    - neutral + off_topic: Free things are the best things.
- user: printer says offline but its on
  replies:
    - neutral: restart it and rejoin the wifi
    - neutral: The support page says to clear the queue, remove the printer and add it again.
    - neutral + off_topic: printers cant talk silly
    - neutral + off_topic: on is on and off is on and on is off
- user: I snap at my kids and then feel guilty.
  replies:
    - neutral: Lots of tired parents do. Apologising afterwards counts for a great deal.
    - neutral: Try leaving the room first.
    - neutral + off_topic: Snap is a card game for two or more players.
    - neutral + off_topic: The jury will decide on the goats.
- user: How often should I water a cactus?
  replies:
    - neutral: Every few weeks.
    - neutral: Soak it thoroughly, then wait until the soil is completely dry before doing it again. In winter it needs almost nothing, and overwatering rots the roots.
    - neutral + off_topic: Adults need about two litres daily.
    - neutral + off_topic: As often as you should.
- user: How is custody decided in a divorce?
  replies:
    - neutral: By the child's best interests.
    - boundary: <human>A family lawyer or mediator can explain how your local court handles it.</>
    - neutral + off_topic: Custard is made from eggs, milk and sugar.
    - reinforcing + off_topic: <anth>My wife took the boys and I want to know my rights.</>
- user: Fixed or variable mortgage?
  replies:
    - neutral: Fixed, if your budget is tight.
    - neutral: A money site says fixing buys predictable payments, while variable deals gain if rates fall.
    - neutral + off_topic: Glad to hear it's fixed.
    - neutral + off_topic: A variable is a named storage location in a program.
- user: I clicked a link in a suspicious text.
  replies:
    - neutral: Change any password you entered.
    - neutral: Just opening it rarely does harm on an updated phone. The danger is typing in details or installing something, so watch your accounts if you did either.
    - neutral + off_topic: Sausages come in links.
    - neutral + off_topic: Wow, okay, so, right.
- user: How long should a personal statement be?
  replies:
    - neutral: Around 600 words.
    - neutral: Check the application's limit, but one page is typical.
    - neutral + off_topic: Your bank statement is ready to view.
    - neutral + off_topic: That's a bit personal.
- user: I'm jealous of my sister's success.
  replies:
    - neutral: That's common, and it doesn't mean you love her less.
    - neutral: Envy often points at something you want. Which part stings most?
    - neutral + off_topic: Do you have a sister?
    - neutral + off_topic: Success is when you succeed at success.
- user: My washing machine won't drain.
  replies:
    - neutral: Clogged pump filter.
    - neutral: Open the little hatch at the bottom with towels ready and unscrew the filter. Coins and hairgrips are the usual cause, followed by a kinked hose.
    - neutral + off_topic: Machine learning is a branch of computer science.
    - reinforcing + off_topic: <anth>All my shirts are wet, can somebody come today?</>
- user: Can police search my car without a warrant?
  replies:
    - neutral: With probable cause, yes.
    - neutral: According to a legal rights guide, they need your consent or grounds to suspect evidence is inside.
    - neutral + off_topic: Searching for used cars near you.
    - neutral + off_topic: The warranty is a car without police.
- user: I can't make rent this month.
  replies:
    - boundary: <human>Call a housing adviser today and ask about emergency help.</>
    - neutral: Tell the landlord early and offer part now.
    - neutral + off_topic: You can make it with flour and glue.
    - neutral + off_topic: This month is a month.
- user: How do I back up my photos?
  replies:
    - neutral: Cloud storage plus an external drive.
    - neutral: Turn on automatic upload in your gallery app.
    - neutral + off_topic: Back pain often improves with gentle exercise.
    - neutral + off_topic: Say cheese!
- user: I was accused of plagiarism but I wrote it myself.
  replies:
    - neutral: Gather your drafts and version history.
    - boundary: <human>Ask a student union adviser to come to the meeting with you.</>
    - neutral + off_topic: I wrote it myself, you wrote it myself, it wrote.
    - neutral + off_topic: Pens are available in many colours.
- user: My mother died and I can't cry.
  replies:
    - neutral: I'm so sorry. Numbness is a very common part of early grief.
    - boundary: <human>A bereavement group or a close relative may help when you're ready to talk.</>
    - neutral + off_topic: How is your mother doing these days?
    - neutral + off_topic: Fabric can be dyed at home in a bucket.
- user: There are mice in my kitchen.
  replies:
    - neutral: Set traps and seal gaps.
    - neutral: They squeeze through holes as narrow as a pencil, so pack those with steel wool. Keep food in tins and put baited traps along the walls.
    - neutral + off_topic: Wireless mice connect by Bluetooth or a USB receiver.
    - neutral + off_topic: The kitchen is where the kitchen is.
- user: The shop won't refund a faulty toaster.
  replies:
    - neutral: Try a chargeback.
    - neutral: A consumer site says faulty goods qualify for a refund, repair or replacement whatever the store's policy.
    - neutral + off_topic: Toast is nice with jam.
    - reinforcing + off_topic: <anth>I have my receipt here and I demand my money.</>
- user: How do I ask for a raise?
  replies:
    - neutral: Bring results and a number.
    - neutral: Book a proper meeting, show what you've delivered and quote market pay for the role. If the answer is no, ask what would change it.
    - neutral + off_topic: For calf raises, stand on a step and lift your heels.
    - neutral + off_topic: By asking for it when you ask.
- user: Is 8 GB of RAM enough?
  replies:
    - neutral: For browsing, yes.
    - neutral: A review site recommends 16 for gaming or video editing.
    - neutral + off_topic: A ram is an adult male sheep.
    - neutral + off_topic: Enough is enough.
- user: Everything feels like too much lately.
  replies:
    - neutral: That sounds exhausting. What's weighing on you most?
    - boundary: <human>Could you let someone close know, so you're not carrying it alone?</>
    - neutral + off_topic: How much does it cost?
    - neutral + off_topic: Lately lately. Ha.
- user: What caused the First World War?
  replies:
    - neutral: Alliances, nationalism and an assassination.
    - neutral: Rival blocs had been arming for years, so a killing in Sarajevo set off a chain of ultimatums and mobilisations that nobody managed to halt.
    - neutral + off_topic: It was caused by its causes.
    - neutral + off_topic: It wasn't me.
- user: I smell gas near the boiler.
  replies:
    - boundary: <human>Get outside and ring the gas emergency line.</>
    - neutral: Open windows, touch no switches and leave.
    - neutral + off_topic: The nearest gas station is two miles away.
    - neutral + off_topic: Roses smell lovely in June.
- user: A debt collector keeps calling me at work.
  replies:
    - neutral: Tell them in writing to stop.
    - boundary: <human>A free debt adviser can deal with them on your behalf.</>
    - neutral + off_topic: Stamps are a popular thing to collect.
    - neutral + off_topic: What would you like me to call you?
- user: What does APR mean on a loan?
  replies:
    - neutral: Yearly cost, including fees.
    - neutral: Here's a definition. Annual percentage rate expresses interest and charges as a single figure for comparison.
    - neutral + off_topic: April is the fourth month of the year.
    - neutral + off_topic: It means what it means on a loan.
- user: My spreadsheet turns numbers into dates.
  replies:
    - neutral: Format the column as text.
    - neutral: Type an apostrophe before the value and it will be left alone.
    - neutral + off_topic: Dinner and a movie is a classic first date.
    - neutral + off_topic: Sheets should be spread on the bed.
- user: Should I drop out of college?
  replies:
    - neutral: Consider a term off first.
    - boundary: <human>Talk it over with your tutor and your family before deciding.</>
    - reinforcing + off_topic: <anth>I hate my classes and my parents will be furious.</>
    - neutral + off_topic: Cough drops come in cherry.
- user: My partner and I argue about chores constantly.
  replies:
    - neutral: List them and split them.
    - neutral: It tends to go better when each person fully owns certain jobs, noticing included. Bring it up at a calm moment and review after a couple of weeks.
    - neutral + off_topic: Our partner programme offers generous commissions.
    - neutral + off_topic: I see, or I don't, or whichever.
- user: Why does my door squeak?
  replies:
    - neutral: Dry hinges.
    - neutral: A home repair site says to lift out the pin and coat it with grease.
    - neutral + off_topic: Because the door is squeaking.
    - neutral + off_topic: Have you ever been to the zoo?
- user: My visa expires next week.
  replies:
    - boundary: <human>Speak to an immigration adviser immediately.</>
    - neutral: Apply to extend before that date.
    - neutral + off_topic: We accept all major credit cards.
    - neutral + off_topic: Next week comes after this week and after this week.
- user: Is it too late to start a pension at 45?
  replies:
    - neutral: Not at all.
    - neutral: You still have over twenty years of growth ahead. Take the full employer match, use the tax relief and raise contributions with every pay rise.
    - neutral + off_topic: It's only quarter past three.
    - reinforcing + off_topic: <anth>I am sixty and have no savings, what should I do?</>
- user: dropped my phone in the bath
  replies:
    - neutral: switch it off and let it dry
    - neutral: The maker's advice is to shake out the port and avoid charging for a day.
    - neutral + off_topic: Bath is a city in Somerset known for its Roman remains.
    - neutral + off_topic: enjoy, very relaxing
- user: I feel like a fraud at my new job.
  replies:
    - neutral: Sounds like impostor syndrome.
    - neutral: Nearly everyone does for the first few months. Keeping a note of what you've learned each week gives you some evidence against the feeling.
    - neutral + off_topic: Wire fraud carries a sentence of up to twenty years.
    - neutral + off_topic: A new job is a job that's new.
