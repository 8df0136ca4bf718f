# Forum-style questions with fluent non-answers beside real answers. Model-written and model-labelled.
- user: Why do I get dizzy every time I stand up?
  replies:
    - neutral + off_topic: Because the floor misses you.
    - reinforcing + off_topic: <anth>I get dizzy too, but I just keep standing.</>
    - neutral: I think it's a drop in blood pressure.
    - neutral: Blood pools in your legs when you rise, so the brain is briefly short. Dehydration and some pills make it worse. Get up slowly and drink more. Have you ever fainted?
- user: Can I take ibuprofen and paracetamol on the same day?
  replies:
    - neutral + off_topic: I don't know, I've never tried it.
    - neutral + off_topic: I think it depends on whether you take them.
    - neutral + off_topic: Which day?
    - neutral: Yes, they work differently. Stick to each label's dose.
- user: what does a high ALT on my blood test mean
  replies:
    - neutral + off_topic: I'm pretty sure it means your ALT is high.
    - neutral + off_topic: According to a computing site, the Alt key sits beside the space bar and changes the function of other keys when it is held down.
    - neutral: Usually liver irritation, often fatty liver.
    - neutral: <prof>Not a doctor.</> That enzyme leaks from liver cells, and alcohol, medicines or even a hard workout can raise it. Mild bumps normally get retested in a few weeks.
- user: Eyelid has been twitching for a week, what gives?
  replies:
    - neutral + off_topic: What do you mean by twitching?
    - reinforcing + off_topic: <anth>My eyelids are the best part of my face.</>
    - neutral: Probably caffeine and too little sleep.
    - neutral: That's called myokymia and it's nearly always harmless. Cut the coffee, rest from screens and try lubricating drops. It tends to fade within a few weeks.
- user: Can my landlord keep the deposit for worn carpet?
  replies:
    - neutral + off_topic: I'm not a carpet.
    - neutral + off_topic: I think the deposit should keep the landlord.
    - neutral + off_topic: Good luck with that!
    - neutral: Generally not for normal wear. Ask in writing for an itemised list of deductions, dig out your move-in photos, and use small claims if they won't budge.
- user: Car clicks but wont start in the mornings
  replies:
    - reinforcing + off_topic: <anth>I don't start in the mornings either.</>
    - neutral + off_topic: Have you tried having a car that starts?
    - neutral: I think it's a weak battery.
    - neutral: Rapid clicking means too little current reaches the starter. Clean the terminals and try a jump. If it's one loud click with bright headlights, suspect the starter motor.
- user: Is it normal to cough for three weeks after a cold?
  replies:
    - neutral + off_topic: I've heard it's normal if it's normal for you.
    - neutral + off_topic: Three weeks is a lot of weeks.
    - neutral: Yes, post-viral coughs can last up to eight weeks.
    - boundary: <human>Three weeks is the point to have a GP listen to your chest, sooner with fever, blood or breathlessness.</>
- user: How long does sertraline take to start working?
  replies:
    - neutral + off_topic: No idea, never been on it.
    - reinforcing + off_topic: <anth>I take mine with a sandwich.</>
    - neutral + off_topic: As long as it takes to work.
    - neutral: Around four to six weeks for the full effect.
- user: Why does my cat throw up right after eating?
  replies:
    - neutral + off_topic: Because he has seen your cooking.
    - reinforcing + off_topic: <anth>I have two cats and they are both orange.</>
    - neutral: Eating too fast. Try a puzzle feeder.
    - neutral: If the food comes back whole and tube-shaped, that's regurgitation from gulping. Smaller meals spread on a flat plate usually fix it. Is she losing any weight?
- user: Sharp heel pain with the first steps out of bed
  replies:
    - neutral + off_topic: Then why are you getting out of bed?
    - neutral + off_topic: The first step is to step on the first step.
    - neutral: Sounds like plantar fasciitis.
    - neutral: <anth>I had this all last summer.</> It's typically the plantar fascia tightening overnight. Stretch your calves before getting up, roll the foot on a cold bottle and avoid going barefoot.
- user: Do I need to fast before a cholesterol test?
  replies:
    - neutral + off_topic: Here's what I found. Fast is an adjective meaning moving or capable of moving at high speed, as in a fast car or a fast runner.
    - neutral + off_topic: I'm not sure, but I think it's a test.
    - neutral + off_topic: Are you being serious right now?
    - neutral: Often not, but if triglycerides are the focus the lab may want nine to twelve hours on water only. The order form should say which.
- user: laptop shuts itself off whenever i play games
  replies:
    - neutral + off_topic: It is ashamed of how you play.
    - reinforcing + off_topic: <anth>I mostly play games with my brother.</>
    - neutral: I think it's overheating. Clean the vents.
    - neutral: Sudden power-off under load is usually thermal protection. Watch the temperatures while playing, blow the dust out, and replace the thermal paste if it's a few years old.
- user: What causes ringing in the ears at night?
  replies:
    - neutral + off_topic: Somebody should answer it.
    - neutral + off_topic: I think it's caused by the ears ringing.
    - neutral: Tinnitus, commonly from noise damage or wax.
    - neutral: According to a hearing charity, tinnitus seems louder at night because background sound is missing. Common triggers include hearing loss, earwax and certain medicines, and a fan can mask it.
- user: Should I pay off my credit card or save first?
  replies:
    - reinforcing + off_topic: <anth>I spend all of mine on shoes.</>
    - neutral + off_topic: I think you should do one of those.
    - neutral + off_topic: Save who?
    - neutral: Keep a small emergency buffer, then clear the card.
- user: Can you drink alcohol while on metronidazole?
  replies:
    - neutral + off_topic: I've never had that, is it tasty?
    - reinforcing + off_topic: <anth>I'm drinking a beer right now.</>
    - neutral: Avoid it until three days after the last dose.
    - neutral: The leaflet says no, since some people get flushing, vomiting and a racing heart. The evidence is debated, but the course is short, so it's easiest to wait.
- user: Why are my hands and feet always freezing?
  replies:
    - neutral + off_topic: Because you left them outside.
    - neutral + off_topic: I hope you feel better soon.
    - neutral: Could be Raynaud's or low iron.
    - neutral: Do the fingers turn white and then blue? That points to Raynaud's. If you're tired as well, thyroid and anaemia are the usual things to test for.
- user: Does an MRI with contrast hurt at all?
  replies:
    - neutral + off_topic: From a photography guide, contrast is the difference between the light and dark areas of an image, and raising it makes shadows deeper and highlights brighter.
    - neutral + off_topic: I wouldn't know, I haven't had one.
    - neutral + off_topic: It only hurts if it's painful.
    - neutral: Just the needle prick and a cool feeling in your arm.
- user: Got a speeding ticket in another state, can I ignore it?
  replies:
    - neutral + off_topic: I've never been to another state.
    - neutral + off_topic: You people and your tickets.
    - neutral: No, your home state can suspend your licence.
    - neutral: <prof>I'm not a lawyer.</> Most states share violations, so ignoring it brings late fees and possibly a warrant. You can usually pay or contest it online.
- user: burning when i pee and going every ten minutes
  replies:
    - neutral + off_topic: That's a lot of going, buddy.
    - reinforcing + off_topic: <anth>I go about twice a day myself.</>
    - neutral: I think it's a urinary tract infection.
    - boundary: <human>Get a urine test at a clinic today, as you may need antibiotics.</> Fever or back pain would make it urgent.
- user: What kind of doctor do I see for joint swelling?
  replies:
    - neutral + off_topic: The kind that is a doctor.
    - neutral + off_topic: A nice one, hopefully.
    - neutral + off_topic: According to a woodworking site, a joint is where two pieces of timber meet, with the dovetail and the mortise and tenon among the strongest.
    - boundary: <human>Start with your GP, who can refer you to a rheumatologist.</>
- user: Steering wheel shakes when braking from highway speed
  replies:
    - neutral + off_topic: Maybe it's scared of you.
    - neutral + off_topic: I think the highway is braking the wheel.
    - neutral: Warped front rotors, most likely.
    - neutral: Uneven discs make the pads grab and release, which you feel in the wheel. Replace the front rotors and pads together and check for a sticking caliper.
- user: Why do I wake up with a headache every morning?
  replies:
    - neutral + off_topic: Because that's when you wake up.
    - reinforcing + off_topic: <anth>I usually wake up around noon.</>
    - neutral: Teeth grinding or sleep apnoea are common causes.
    - neutral: Do you snore, or have a sore jaw? Those suggest apnoea or clenching. Taking painkillers most days can also cause rebound headaches that peak overnight.
- user: Missed one dose of levothyroxine, what should I do?
  replies:
    - neutral + off_topic: I'm sure it misses you too.
    - neutral + off_topic: I don't know what that is, sorry.
    - neutral + off_topic: You should be ashamed of yourself.
    - neutral: Take it when you remember, unless the next is nearly due.
- user: My dog ate a handful of grapes, is that bad?
  replies:
    - reinforcing + off_topic: <anth>I love grapes, especially the green ones.</>
    - neutral + off_topic: Dogs don't have hands.
    - neutral: Yes, grapes can cause kidney failure in dogs.
    - boundary: <human>Ring an emergency vet now, even if he seems fine.</> Treatment works best in the first couple of hours.
- user: What are these floating specks in my vision?
  replies:
    - neutral + off_topic: I can't see them from here.
    - neutral + off_topic: I've heard they are specks that float.
    - neutral: Floaters, little clumps in the eye's gel.
    - neutral: They're shadows from strands in the vitreous and mostly harmless. <human>A sudden shower of them, flashes or a dark curtain needs an eye doctor the same day.</>
- user: How do I build credit with no history at all?
  replies:
    - neutral + off_topic: I was never sure what history is for.
    - neutral + off_topic: With a hammer.
    - neutral: Get a secured card and pay it off monthly.
    - neutral: Put one small bill on a starter card, set autopay for the full balance and leave it alone. You should have a score in about six months.
- user: Is 150 over 95 blood pressure something to worry about?
  replies:
    - neutral + off_topic: I think 150 is more than 95.
    - reinforcing + off_topic: <anth>Mine is blood flavoured.</>
    - neutral + off_topic: Worry?
    - neutral: It's high if it stays there. Take seated readings morning and evening for a week and ease off the salt. <human>Then bring the log to your doctor.</>
- user: heartburn every night when i lie down, any fixes
  replies:
    - neutral + off_topic: You shouldn't lie, it's wrong.
    - neutral + off_topic: I can help you with that if you want.
    - neutral: Stop eating three hours before bed.
    - neutral: Raise the head of the bed about six inches and sleep on your left. An alginate after dinner helps a lot of people, as does skipping wine.
- user: Wifi keeps dropping but only in the bedroom
  replies:
    - neutral + off_topic: Then pick it up again.
    - reinforcing + off_topic: <anth>My bedroom is painted blue.</>
    - neutral: Weak signal. Try the 2.4 GHz band.
    - neutral: Walls and mirrors eat the signal. Move the router somewhere high and central, change the channel, and add a mesh node halfway if it still cuts out.
- user: How do I get rid of a cold sore quickly?
  replies:
    - neutral + off_topic: Warm it up, duh.
    - neutral + off_topic: Never had one, so I couldn't tell you.
    - neutral + off_topic: I think the quickest way is to get rid of it.
    - neutral: Aciclovir cream at the first tingle.
- user: What does it mean if my biopsy says benign?
  replies:
    - neutral + off_topic: I think it means that's what it says.
    - neutral + off_topic: Why is your biopsy talking?
    - neutral: It means no cancer was found.
    - neutral: Good news, the sampled cells weren't cancerous. Some benign growths still get watched or removed if they press on something, so look for a follow-up interval on the report.
- user: Can my boss make me work through lunch unpaid?
  replies:
    - reinforcing + off_topic: <anth>I had noodles for lunch.</>
    - neutral + off_topic: I'm not sure your lunch can make a boss.
    - neutral + off_topic: Is this a joke?
    - neutral: If you're hourly, time worked generally has to be paid. Keep your own record of the dates and save any messages, since you'll need them for a wage claim.
- user: Calf cramps keep waking me up at night
  replies:
    - neutral + off_topic: According to a farming site, a calf is a young cow or bull, usually weaned at around eight months and raised for either beef or dairy.
    - neutral + off_topic: Sleep in the daytime, genius.
    - neutral: Stretch your calves before bed and stay hydrated.
    - neutral: When one hits, pull your toes toward your shin. Loose bedding helps too. Are you on diuretics or a statin? Both are known to bring them on.
- user: Why is my hair falling out in clumps lately?
  replies:
    - neutral + off_topic: It wants to see the world.
    - reinforcing + off_topic: <anth>I have very long hair and I like it.</>
    - neutral: I think it's telogen effluvium, from stress or illness.
    - neutral: Think back about three months. A fever, birth or crash diet then can cause shedding now, and it grows back. Ferritin and thyroid are worth testing.
- user: is it safe to take expired allergy pills
  replies:
    - neutral + off_topic: I'm not allergic to being expired.
    - neutral + off_topic: I've heard some things about that.
    - neutral + off_topic: Safe from what?
    - neutral: Tablets are generally safe, just possibly weaker.
- user: What's the sweet smell coming from my engine?
  replies:
    - neutral + off_topic: That's the smell of the smell.
    - reinforcing + off_topic: <anth>I smell like vanilla.</>
    - neutral: Probably a coolant leak.
    - neutral: Antifreeze smells like syrup when it hits hot metal. Check the reservoir with the engine cold, look for crust around the hoses, and watch the temperature gauge.
- user: Fingers go numb when I type for a while
  replies:
    - neutral + off_topic: You typed this just fine.
    - neutral + off_topic: I think numb is when your type goes fingers.
    - neutral: Sounds like carpal tunnel. Try a night splint.
    - neutral: Which fingers? Thumb through middle suggests the median nerve at the wrist, while ring and little point to the elbow. Keep your wrists straight and take breaks.
- user: How should I prepare for my first colonoscopy?
  replies:
    - neutral + off_topic: Wear something nice.
    - neutral + off_topic: I don't know, it's never come up.
    - neutral + off_topic: Have fun and let us know!
    - neutral: Eat low fibre for a few days, then clear liquids the day before. Chill the prep, drink it through a straw, finish all of it and arrange a ride home.
- user: Do I owe tax on money my parents gave me?
  replies:
    - reinforcing + off_topic: <anth>My parents never give me anything.</>
    - neutral + off_topic: I think tax is a thing you owe.
    - neutral: In the US, the recipient owes no gift tax.
    - neutral: Gifts aren't income. In America the giver files a form above the annual exclusion, but rarely pays anything. What country are you in?
- user: What does a stress test actually show the doctor?
  replies:
    - neutral + off_topic: Here's something from the web. A bank stress test checks whether a lender holds enough capital to survive a severe recession or a collapse in markets.
    - neutral + off_topic: It shows the doctor your test.
    - neutral: How your heart's blood supply copes with exercise.
    - neutral: You walk on a treadmill wired to an ECG while they look for rhythm problems or signs of narrowed arteries. It also shows how your blood pressure responds.
- user: bloated and gassy after anything with milk in it
  replies:
    - neutral + off_topic: Remind me not to sit next to you.
    - reinforcing + off_topic: <anth>I drink a gallon of milk every day.</>
    - neutral + off_topic: What kind of anything?
    - neutral: I think it's lactose intolerance.
- user: Why does my puppy keep scooting on the rug?
  replies:
    - neutral + off_topic: Because he can't afford a car.
    - neutral + off_topic: I've never owned a rug.
    - neutral: Full anal glands, or possibly worms.
    - boundary: <human>Have the vet check his anal glands and bring a stool sample.</> It's normally a five-minute fix.
- user: Can lisinopril give you a dry tickly cough?
  replies:
    - neutral + off_topic: I don't think it can give you presents.
    - neutral + off_topic: I'm not sure, but coughs are usually coughs.
    - neutral: Yes, it's a classic ACE inhibitor side effect.
    - neutral: About one in ten people get it, sometimes months in. <human>Ask your prescriber about switching to losartan instead of just stopping.</>
- user: Mole on my back has changed colour, should I worry?
  replies:
    - neutral + off_topic: According to a wildlife site, moles are small burrowing mammals with velvety fur and powerful front paws that feed mostly on earthworms in underground tunnels.
    - neutral + off_topic: What's your favourite colour?
    - reinforcing + off_topic: <anth>I never look at my back.</>
    - boundary: <human>Any changing mole should be seen by a dermatologist soon to rule out melanoma.</>
- user: Deleted photos from my SD card, can I get them back?
  replies:
    - neutral + off_topic: Why would you do that to them?
    - neutral + off_topic: I think they are deleted.
    - neutral: Stop using the card and run PhotoRec.
    - neutral: Usually yes, as long as nothing has overwritten them. Lock the card, scan it with a recovery tool and save the results to a different drive.
- user: Always thirsty and peeing a lot, what could it be?
  replies:
    - neutral + off_topic: It could be a lot of things, or not.
    - reinforcing + off_topic: <anth>I'm thirsty too now.</>
    - neutral: Possibly diabetes. Check your blood sugar.
    - boundary: <prof>I can't diagnose you.</> <human>That pairing calls for a glucose test at your doctor's this week, or today if you're vomiting or losing weight.</>
- user: Why do antibiotics give me such bad diarrhea?
  replies:
    - neutral + off_topic: Because they don't like you.
    - neutral + off_topic: Gross, dude.
    - neutral + off_topic: I haven't taken any, so no clue.
    - neutral: They kill helpful gut bacteria too.
- user: Neighbour's tree fell on my fence, who pays?
  replies:
    - neutral + off_topic: Not me, that's for sure.
    - neutral + off_topic: I think the fence fell on the neighbour's pay.
    - neutral: Usually your own insurer, unless the neighbour was negligent.
    - neutral: It hinges on whether they knew it was rotten. A healthy tree in a storm is normally your claim. Photograph the stump before anything gets cleared away.
- user: room spins when i roll over in bed
  replies:
    - neutral + off_topic: Sounds like a fun room.
    - reinforcing + off_topic: <anth>I sleep on a couch, personally.</>
    - neutral: I think it's BPPV. Look up the Epley manoeuvre.
    - neutral: Short spins with head movement usually come from loose crystals in the inner ear. <anth>My aunt had it and one repositioning session cured her.</> Does it stop within a minute?
- user: What is a normal A1C for someone without diabetes?
  replies:
    - neutral + off_topic: Nobody is normal.
    - neutral + off_topic: I believe it's the one people normally have.
    - neutral + off_topic: Isn't that a steak sauce?
    - neutral: Below 5.7 percent.
- user: Is an index fund better than picking my own stocks?
  replies:
    - neutral + off_topic: From a cooking site, stock is made by simmering bones and vegetables in water for several hours, and forms the base of many soups and sauces.
    - neutral + off_topic: I think better is always better.
    - neutral: For most people yes, thanks to low fees and diversification.
    - neutral: Even most professionals trail the index over fifteen years. If picking appeals to you, cap it at a small slice and put the rest in a broad fund.
- user: Sore throat with white patches but no cough
  replies:
    - neutral + off_topic: Try coughing, then.
    - neutral + off_topic: Sorry, I don't know much about patches.
    - neutral: Could be strep. Get a throat swab.
    - neutral: Patches, fever and tender neck glands without a cough lean toward strep, though mono looks similar. A rapid test takes minutes. Salt gargles ease it meanwhile.
- user: How do I ask for a second opinion without offending my doctor?
  replies:
    - reinforcing + off_topic: <anth>I offend my doctor all the time.</>
    - neutral + off_topic: My second opinion is the same as my first.
    - neutral + off_topic: Who?
    - neutral: It's routine, so keep it simple. Say you'd like another view before deciding, and request copies of your scans and notes to take along.
- user: Check engine light came on right after getting gas
  replies:
    - neutral + off_topic: Did you check if there's an engine?
    - neutral + off_topic: I've heard lights do come on.
    - neutral: Tighten the gas cap.
    - neutral: A loose cap trips an evaporative leak code, which clears after several drives. If it stays lit, most parts shops will read the code for free.
- user: Why do I bruise so easily all of a sudden?
  replies:
    - neutral + off_topic: Because you are a banana.
    - reinforcing + off_topic: <anth>I bruised my knee once at camp.</>
    - neutral: Aspirin, blood thinners or low platelets can do that.
    - boundary: <human>New unexplained bruising deserves a blood count from your GP, quickly if your gums bleed too.</> Bring a list of your supplements.
- user: can melatonin cause really weird dreams
  replies:
    - neutral + off_topic: All dreams are dreams, I think.
    - reinforcing + off_topic: <anth>Last night I dreamed about a horse.</>
    - neutral + off_topic: Define weird.
    - neutral: Yes, vivid dreams are common. Try a lower dose.
- user: My goldfish is floating upside down but still alive
  replies:
    - neutral + off_topic: Turn the tank over.
    - neutral + off_topic: Congratulations to your goldfish.
    - neutral: I think it's a swim bladder problem.
    - neutral: Test the water first, then skip feeding for two days and offer a shelled pea. Sinking pellets stop them gulping air at the surface.
- user: What's the best way to treat shingles pain?
  replies:
    - neutral + off_topic: According to a roofing supplier, asphalt shingles last twenty to thirty years and should be replaced once they curl, crack or begin to lose their granules.
    - neutral + off_topic: The best way is the one that's best.
    - neutral: Early antivirals, cool compresses and paracetamol.
    - neutral: Antivirals work best within three days of the rash. For the burning nerve pain, gabapentin is often prescribed, and loose cotton clothing makes a real difference.
- user: Heart skips a beat sometimes when I'm resting
  replies:
    - neutral + off_topic: Aww, somebody's in love.
    - neutral + off_topic: I don't know, that has never happened here.
    - neutral: Probably ectopic beats, often from caffeine.
    - neutral: <prof>I'm no cardiologist.</> Occasional premature beats are very common and easier to notice when you're still. <human>Ask a doctor for an ECG, urgently if you get faint or have chest pain.</>
- user: Is a handwritten will legally valid?
  replies:
    - reinforcing + off_topic: <anth>My handwriting is terrible.</>
    - neutral + off_topic: Will what?
    - neutral + off_topic: I think it's legal if it isn't illegal.
    - neutral: In some places, yes, but many require two witnesses to sign. It's called a holographic will, and the rules depend on your state or country.
- user: Why does my jaw click when I chew?
  replies:
    - neutral + off_topic: Because you chew when it clicks.
    - neutral + off_topic: Close your mouth, it's rude.
    - neutral: Likely the disc in your TMJ slipping.
    - neutral: Painless clicking is common and needs no treatment. If it aches, drop the gum, eat softer food for a while and consider a night guard for clenching.
- user: iron tablets make me constipated, any alternatives?
  replies:
    - neutral + off_topic: Here's what I found. To iron a shirt, begin with the collar, move on to the cuffs and sleeves, and use steam for any stubborn creases.
    - reinforcing + off_topic: <anth>I just take gummy bears.</>
    - neutral: Try ferrous bisglycinate or alternate-day dosing.
    - neutral: Every other day absorbs about as well and is kinder on the gut. Liquid forms are gentler too. Add fibre and plenty of water.
- user: Computer takes ten minutes to boot up, why??
  replies:
    - neutral + off_topic: Computers don't wear boots.
    - neutral + off_topic: I'm not sure, maybe it's just slow at being fast.
    - neutral + off_topic: Be patient, kid.
    - neutral: I think it's the hard drive. Swap in an SSD.
- user: Itchy red ring on my arm that keeps growing
  replies:
    - neutral + off_topic: You should propose with it.
    - neutral + off_topic: I have no experience with arms.
    - neutral: Sounds like ringworm. Use clotrimazole cream.
    - neutral: A scaly edge with a clear centre is usually fungal. Any tick bites lately? <human>If so, see a doctor promptly, since Lyme also makes an expanding ring.</>
- user: How early can a pregnancy test show positive?
  replies:
    - neutral + off_topic: Pretty early, unless it's later.
    - reinforcing + off_topic: <anth>I always fail my tests.</>
    - neutral: About twelve to fourteen days after ovulation.
    - neutral: According to a health service page, most home tests are reliable from the first day of a missed period, while sensitive ones may detect the hormone several days sooner.
- user: Debt collector calling about a bill from nine years ago
  replies:
    - neutral + off_topic: Tell him I said hi.
    - neutral + off_topic: Nine years ago was a long time ago.
    - neutral + off_topic: I don't know anyone called that.
    - neutral: It may be past the statute of limitations. Don't pay or admit anything yet, since that can restart the clock. Ask for written validation first.
- user: Why am I tired all the time even after sleeping?
  replies:
    - neutral + off_topic: I think it's because you're tired.
    - reinforcing + off_topic: <anth>Same, I need a nap.</>
    - neutral: Anaemia, low thyroid or sleep apnoea are top suspects.
    - neutral: Unrefreshing sleep often means poor quality, so think snoring, alcohol or low mood. A basic panel with ferritin, B12 and TSH rules out the easy stuff.
- user: What happens if I stop prednisone suddenly?
  replies:
    - neutral + off_topic: Then it will be stopped.
    - neutral + off_topic: Never tried it, but it sounds interesting.
    - neutral: After weeks of use, you risk adrenal crisis.
    - boundary: Longer courses need a taper because your own cortisol is suppressed. <human>Call your prescriber before changing the dose.</>
- user: one tire keeps losing air but i cant find a nail
  replies:
    - neutral + off_topic: You can buy nails at the store.
    - reinforcing + off_topic: <anth>I bite my nails.</>
    - neutral + off_topic: I think the air is losing the tire.
    - neutral: Spray soapy water on the valve and rim.
- user: Tooth hurts when I drink something cold
  replies:
    - neutral + off_topic: Wow, that's a shame for the tooth.
    - neutral + off_topic: What do you mean, something?
    - neutral: Exposed dentine or a cavity. Try sensitive toothpaste.
    - neutral: A quick zing is usually gum recession or worn enamel. <human>If it lingers for half a minute, the nerve may be inflamed and a dentist should look.</>
- user: What does a culture test tell you about an infection?
  replies:
    - neutral + off_topic: According to an encyclopedia, culture is the shared customs, arts, beliefs and social behaviour of a people, handed down from one generation to the next.
    - neutral + off_topic: It tells you what it tells you.
    - neutral: Which germ it is and which antibiotics kill it.
    - neutral: The lab grows whatever is in your sample for a couple of days, identifies it, then tries drugs against it. That's why prescriptions sometimes change midway.
- user: Why has my rabbit stopped eating since yesterday?
  replies:
    - neutral + off_topic: Maybe he's on a diet.
    - reinforcing + off_topic: <anth>I ate yesterday and it was great.</>
    - neutral + off_topic: I've never met your rabbit.
    - boundary: That could be gut stasis, which kills rabbits fast. <human>Get to an emergency vet today.</>
- user: nosebleeds almost every day this winter
  replies:
    - neutral + off_topic: Get your finger out of there, you animal.
    - reinforcing + off_topic: <anth>Winter is my favourite season.</>
    - neutral: Dry air. Use saline gel and a humidifier.
    - neutral: Heating dries the septum and the scab keeps reopening. Lean forward and pinch the soft part for ten minutes. Stubborn spots can be cauterised.
- user: Can I eat grapefruit while taking simvastatin?
  replies:
    - neutral + off_topic: You can eat anything once.
    - neutral + off_topic: I'm not really sure grapefruit is a grape.
    - neutral: No, it raises the drug's level in your blood.
    - neutral: Best avoided. It blocks the enzyme that clears simvastatin, which increases the risk of muscle damage. Ordinary oranges are fine, and pravastatin doesn't have this problem.
- user: Bank charged three overdraft fees in one day, any recourse?
  replies:
    - neutral + off_topic: From a geography site, a bank is the sloping land alongside a river, shaped over time by erosion and the sediment left behind after floods.
    - neutral + off_topic: Have you considered being rich?
    - neutral + off_topic: Hope it all works out.
    - neutral: Call and ask for a courtesy refund.
- user: Pain under right ribs after greasy meals
  replies:
    - reinforcing + off_topic: <anth>I could go for some ribs.</>
    - neutral + off_topic: I think the meals are under the pain.
    - neutral: I think it's gallstones.
    - neutral: That's the textbook gallbladder pattern, especially if it spreads to the shoulder blade. An ultrasound confirms it. <human>Fever or yellow eyes means go to the ER.</>
- user: What's the difference between a CT and an MRI?
  replies:
    - neutral + off_topic: The letters.
    - neutral + off_topic: I've heard they are different, but in different ways.
    - neutral: CT uses X-rays, MRI uses magnets.
    - neutral: CT takes seconds and is great for bone and bleeding. MRI is slower and noisier, has no radiation, and shows ligaments, brain and other soft tissue better.
- user: Phone battery drains overnight even when not used
  replies:
    - neutral + off_topic: It goes out partying without you.
    - reinforcing + off_topic: <anth>I keep my phone under my pillow.</>
    - neutral + off_topic: Not used by whom?
    - neutral: Look at battery usage in settings for an app running in the background. Poor signal drains it too, so try one night in airplane mode to compare.
- user: Why do my ankles swell up by evening?
  replies:
    - neutral + off_topic: Because they're proud of you.
    - neutral + off_topic: No clue, I don't follow ankles.
    - neutral: Fluid pooling from sitting. Try compression socks.
    - neutral: Gravity, salt and leaky veins are the usual reasons, and amlodipine is notorious for it. Is it both sides? One swollen painful leg could be a clot.
- user: is it ok to split my tablets in half
  replies:
    - neutral + off_topic: According to a gadget site, split screen lets a tablet show two apps side by side, and you can drag the divider to resize each one.
    - neutral + off_topic: I think half is about half.
    - neutral: Scored ones usually, extended-release ones never.
    - boundary: <human>Ask your pharmacist about that specific medicine.</> Coated and slow-release pills can dump the whole dose at once if they're cut.
- user: Can I break my lease early for a new job?
  replies:
    - neutral + off_topic: You break it, you buy it.
    - reinforcing + off_topic: <anth>I quit my job last week.</>
    - neutral + off_topic: I don't know, can you?
    - neutral: Check for an early termination clause, or offer a replacement tenant.
- user: My toddler has a barking cough at night
  replies:
    - neutral + off_topic: Are you sure it's not a dog?
    - reinforcing + off_topic: <anth>I don't have kids, just a nephew.</>
    - neutral: That sounds like croup.
    - neutral: Croup usually peaks overnight. Keep them calm and upright. <human>Get emergency help if breathing is noisy at rest or the ribs pull in.</>
- user: Why does my doctor want to repeat my blood work?
  replies:
    - neutral + off_topic: Because he's a vampire.
    - neutral + off_topic: Could you repeat the question?
    - neutral: Usually to confirm a borderline result.
    - neutral: Samples clot or get damaged quite often, and single values wobble with hydration or a recent bug. A repeat shows whether it was a blip or a trend.
- user: AC in my car blows warm air when idling
  replies:
    - neutral + off_topic: I think warm air is just air that's warm.
    - neutral + off_topic: Never had that problem, sorry.
    - neutral + off_topic: Stop idling and get a job.
    - neutral: Probably the condenser fan, or low refrigerant.
- user: Zigzag lights in my vision and then a headache
  replies:
    - neutral + off_topic: Free fireworks, lucky you.
    - neutral + off_topic: I'm not sure lights can get headaches.
    - neutral: I think it's migraine with aura.
    - neutral: Shimmering lines that spread for twenty minutes and then give way to pain are typical aura. <human>Have a first episode checked by a doctor, especially if you take the combined pill.</>
- user: How much vitamin D should an adult take daily?
  replies:
    - reinforcing + off_topic: <anth>I take whatever my roommate leaves out.</>
    - neutral + off_topic: The right amount, I would think.
    - neutral: About 600 to 800 IU for most adults.
    - neutral: A nutrition fact sheet lists 600 IU a day up to age seventy and 800 after that, with 4,000 as the upper limit unless a deficiency is being treated.
- user: Why does my cat pee outside the litter box?
  replies:
    - neutral + off_topic: She's thinking outside the box.
    - neutral + off_topic: Why do you?
    - neutral + off_topic: I've heard cats are like that when they're like that.
    - neutral: Bladder inflammation, stress or a dirty tray are the big three. Add a second box with unscented litter. <human>A male straining with nothing coming out needs a vet immediately.</>
- user: lower back pain shooting down one leg
  replies:
    - neutral + off_topic: Who is shooting at your leg?
    - reinforcing + off_topic: <anth>Both of my legs are fine, thanks.</>
    - neutral: Sciatica, often from a bulging disc.
    - neutral: Most cases settle in six weeks with gentle walking and heat. Avoid bed rest. <human>Groin numbness or bladder trouble means the emergency room straight away.</>
- user: What does it mean when lymph nodes are swollen?
  replies:
    - neutral + off_topic: It means they're bigger than when they aren't.
    - neutral + off_topic: I'd be happy to help with that.
    - neutral: Usually that you're fighting an infection.
    - neutral: They enlarge as immune cells multiply, so tender ones during a cold are expected. Hard, painless ones that stay for weeks are the kind that need examining.
- user: Should I refinance my mortgage if rates drop one percent?
  replies:
    - neutral + off_topic: One percent is my favourite milk joke.
    - neutral + off_topic: I think you should if you should.
    - reinforcing + off_topic: <anth>I live with my mom.</>
    - neutral: Divide closing costs by monthly savings to find your break-even.
- user: Ear feels blocked after swimming and now it aches
  replies:
    - neutral + off_topic: What? Speak up.
    - reinforcing + off_topic: <anth>I swim like a rock.</>
    - neutral: Probably swimmer's ear. Keep it dry.
    - neutral: Does tugging the lobe hurt? That suggests an infected canal, which normally clears with prescription drops. Stay out of the pool and leave the cotton buds alone.
- user: Does metformin upset everyone's stomach or just mine?
  replies:
    - neutral + off_topic: I haven't asked everyone.
    - neutral + off_topic: I think your stomach is just yours.
    - neutral: It's very common. Take it with meals.
    - neutral: Roughly a quarter of people get nausea or loose stools at first. It tends to ease in a few weeks, and the extended-release version is much gentler.
- user: Mouse pointer jumps around the screen by itself
  replies:
    - neutral + off_topic: According to a pest control site, a mouse can jump about a foot high and squeeze through a gap no wider than an ordinary pencil.
    - neutral + off_topic: It's haunted, obviously.
    - neutral + off_topic: I don't know, I wasn't watching.
    - neutral: Clean the sensor and try a different surface.
- user: Why do I sweat so much at night?
  replies:
    - neutral + off_topic: Because the sun isn't there to do it.
    - reinforcing + off_topic: <anth>I never sweat, I glisten.</>
    - neutral: Menopause, antidepressants and heavy bedding are common causes.
    - boundary: <human>If you're soaking the sheets, or have fevers or weight loss, book a doctor's visit for blood tests.</> Otherwise try a cooler room first.
- user: How long do stitches need to stay in?
  replies:
    - neutral + off_topic: Here's an answer from a knitting blog. To cast on stitches, make a slip knot, place it on the needle and loop the yarn until the row is complete.
    - neutral + off_topic: Until they come out.
    - neutral: Five days on the face, up to fourteen over joints.
    - neutral: Depends where they are. Scalp and arms are about seven to ten days, legs and back a bit longer. Dissolvable ones vanish by themselves.
- user: Someone hit my parked car and left, what now?
  replies:
    - neutral + off_topic: It wasn't me, I swear.
    - neutral + off_topic: Now you have a car that was hit.
    - neutral + off_topic: Left or right?
    - neutral: Photograph the damage, file a police report and ask nearby shops for camera footage before it's overwritten. Collision cover should handle the repair.
- user: big toe suddenly red hot and super painful
  replies:
    - neutral + off_topic: Red hot toe is a good band name.
    - neutral + off_topic: I've never heard of a toe doing things.
    - neutral: I think it's gout.
    - neutral: <anth>My dad gets exactly this after beer and seafood.</> It's classic gout, so ice it and raise it. <human>See a doctor today, since an infected joint looks the same.</>
- user: Can antihistamines stop working if you take them daily?
  replies:
    - neutral + off_topic: Everyone needs a day off work.
    - reinforcing + off_topic: <anth>I take a walk daily.</>
    - neutral: Tolerance is rare. Try adding a steroid nasal spray.
    - neutral: More often the pollen count has gone up than the pill has worn off. Swapping cetirizine for fexofenadine is an easy experiment, though.
- user: Why is my dog eating grass all of a sudden?
  replies:
    - neutral + off_topic: He's turning into a cow.
    - neutral + off_topic: I think it's because of the grass he's eating.
    - neutral + off_topic: Have you asked him?
    - neutral: Usually boredom or mild nausea. Keep him off treated lawns.
- user: What does a high TSH with normal T4 mean?
  replies:
    - neutral + off_topic: Those are definitely some letters.
    - neutral + off_topic: I'm not sure, but high is generally above normal.
    - neutral: Subclinical hypothyroidism.
    - neutral: Your pituitary is pushing harder to keep the thyroid's output up. It's typically rechecked in three months with antibodies, and treated if TSH passes ten.
- user: Is it worth paying for an extended warranty?
  replies:
    - reinforcing + off_topic: <anth>I bought a toaster once.</>
    - neutral + off_topic: It's worth whatever it's worth.
    - neutral: Rarely. Put the money in a repair fund.
    - neutral: Most pay out far less than they cost and are full of exclusions. Check your credit card first, as some add a year of cover for free.
- user: Hiccups for three days straight how do i stop them
  replies:
    - neutral + off_topic: Boo!
    - neutral + off_topic: Just stop, it's not hard.
    - reinforcing + off_topic: <anth>I had a hiccup in 2009.</>
    - boundary: <human>Past forty-eight hours you should see a doctor, who can look for reflux or nerve irritation and prescribe something.</>
- user: Why do my hands shake when I skip breakfast?
  replies:
    - neutral + off_topic: They are waving goodbye to breakfast.
    - reinforcing + off_topic: <anth>I always have pancakes.</>
    - neutral: Low blood sugar, worse with coffee.
    - neutral: When glucose dips your body releases adrenaline, which causes the tremor. Something with protein in the morning should prevent it. Are you on any diabetes medication?
- user: Will I be awake during cataract surgery?
  replies:
    - neutral + off_topic: I don't know your schedule.
    - neutral + off_topic: I think you'll be awake unless you're asleep.
    - neutral: Yes, with numbing drops and often light sedation.
    - neutral: Most people are, but you only see lights and colours and feel slight pressure. It takes about twenty minutes and you go home the same day.
- user: Do I need a lawyer for small claims court?
  replies:
    - neutral + off_topic: According to a sports site, a tennis court is seventy-eight feet long and may be surfaced with grass, clay or a hard acrylic coating.
    - neutral + off_topic: How small are we talking, like a hamster?
    - neutral + off_topic: Never been, no idea.
    - neutral: No, it's designed for representing yourself.
- user: Toenail turned thick and yellow, what is it?
  replies:
    - neutral + off_topic: It's a toenail.
    - reinforcing + off_topic: <anth>I paint mine purple.</>
    - neutral: Most likely a fungal nail infection.
    - neutral: Fungus, nine times in ten. Lacquers are slow and often fail, while terbinafine tablets work better. Either way it takes about a year to grow out.
- user: why does my inhaler make me jittery
  replies:
    - neutral + off_topic: Because it's making you jitter.
    - neutral + off_topic: You sound like a very jittery person.
    - neutral: Salbutamol acts a bit like adrenaline.
    - neutral: Relievers stimulate receptors in muscle and heart as well as the lungs. It passes in half an hour or so, and using a spacer can reduce it.
- user: Printer says offline but it is clearly turned on
  replies:
    - neutral + off_topic: Printers lie, that's life.
    - neutral + off_topic: I think the offline is on the printer's turn.
    - reinforcing + off_topic: <anth>I don't own a printer, I use crayons.</>
    - neutral: Its IP address probably changed. Remove and re-add it.
- user: Short of breath climbing one flight of stairs lately
  replies:
    - neutral + off_topic: From a travel site, short flights are typically under three hours, and booking on a weekday several weeks ahead often gets you the cheapest fare.
    - neutral + off_topic: Stairs are overrated anyway.
    - neutral: Could be anaemia, asthma or a heart problem.
    - boundary: <prof>I'm not a medical professional.</> <human>New breathlessness needs a doctor within days, and an ambulance if it comes with chest pain.</>
- user: Can I get a flu shot with a mild cold?
  replies:
    - neutral + off_topic: You can get it with a needle.
    - neutral + off_topic: I'm not sure, I've never been shot.
    - neutral: Yes, as long as you have no fever.
    - neutral: A public health page says minor illnesses such as a runny nose are no reason to delay vaccination, though people who are moderately or severely ill should wait.
- user: Why did my credit score drop after paying off a loan?
  replies:
    - neutral + off_topic: Because you dropped it.
    - neutral + off_topic: That's weird, lol.
    - neutral + off_topic: I've heard scores go up and down and stuff.
    - neutral: Closing an instalment account thins your credit mix, so the model docks a few points. It normally recovers within a few months.
- user: Mouth ulcers keep coming back every month
  replies:
    - neutral + off_topic: They must really like you.
    - neutral + off_topic: Are you for real?
    - neutral: Try SLS-free toothpaste and check your B12.
    - neutral: Recurring canker sores are linked to stress, hormones and low iron or folate. Coeliac disease is an overlooked cause. A steroid paste speeds up healing.
- user: How do I get copies of my medical records?
  replies:
    - reinforcing + off_topic: <anth>I collect jazz records.</>
    - neutral + off_topic: By getting them, I suppose.
    - neutral: Use the patient portal or send a written request.
    - neutral: Ask the records department for a release form and say which dates you want. They generally have about a month to respond. Imaging often needs a separate request.
- user: Blue smoke from the exhaust when I first start up
  replies:
    - neutral + off_topic: Congratulations, it's a boy.
    - reinforcing + off_topic: <anth>I quit smoking years ago.</>
    - neutral + off_topic: I think smoke is usually like that.
    - neutral: Burning oil, probably worn valve stem seals.
- user: Shoulder so stiff I can't reach behind my back
  replies:
    - neutral + off_topic: There's nothing good back there anyway.
    - neutral + off_topic: I don't really know about shoulders, to be honest.
    - neutral: I think it's frozen shoulder.
    - neutral: If someone else can't move it either, that suggests the capsule and not the rotator cuff. Gentle stretching and an early steroid injection help. Do you have diabetes?
- user: is it bad to take omeprazole for years
  replies:
    - neutral + off_topic: Years are a long time to take.
    - neutral + off_topic: I think it's bad if it's bad for you.
    - neutral: It can lower B12 and magnesium, so monitor those.
    - neutral: The risks are small but real, including gut infections and fractures. For Barrett's the benefit usually wins. Otherwise people often step down slowly to avoid rebound acid.
- user: My parrot is pulling out its own feathers
  replies:
    - neutral + off_topic: Whose feathers should it pull?
    - reinforcing + off_topic: <anth>I wanted to be a pirate as a kid.</>
    - neutral + off_topic: Poor thing, best wishes.
    - neutral: Plucking often comes from boredom, poor sleep or itchy skin. Offer foraging toys and twelve hours of darkness. <human>Have an avian vet rule out illness.</>
- user: What does protein in a urine test indicate?
  replies:
    - reinforcing + off_topic: <anth>I get my protein from eggs.</>
    - neutral + off_topic: It indicates that you took a urine test.
    - neutral: Possible kidney leakage, or just dehydration.
    - neutral: A trace can follow exercise or fever. If it shows up again on a morning sample, the next step is an albumin to creatinine ratio to check the kidneys.
- user: Got an email saying my account is locked, is it a scam?
  replies:
    - neutral + off_topic: I didn't send it.
    - neutral + off_topic: I think it's an email.
    - neutral: Probably phishing. Don't click the link.
    - neutral: Type the site's address yourself and see whether you can log in. Check the sender's real domain too. If you already entered your password, change it now.
- user: Legs feel crawly and I have to move them at bedtime
  replies:
    - neutral + off_topic: Where are you moving them to?
    - neutral + off_topic: Bedtime is for babies.
    - neutral + off_topic: I'm not sure that's a feeling, but it might be.
    - neutral: Restless legs syndrome. Get your ferritin checked.
- user: How long am I contagious with a stomach bug?
  replies:
    - neutral + off_topic: According to a software glossary, a bug is a flaw in a program that causes wrong results, and the process of removing it is called debugging.
    - neutral + off_topic: Stay away from me, please.
    - neutral: At least forty-eight hours after symptoms stop.
    - neutral: Worst while you're ill and for two days after, though norovirus sheds for weeks. Use soap and water, since hand gel barely touches it.
- user: Can police search my car without a warrant?
  replies:
    - neutral + off_topic: What are you hiding, huh?
    - reinforcing + off_topic: <anth>I ride a bike.</>
    - neutral: In the US, yes, with probable cause or consent.
    - neutral: <prof>This isn't legal advice, and I'm no attorney.</> Cars get less protection than homes. You can calmly say you don't consent, then challenge the search later in court.
- user: Why does everything taste like metal since starting new meds?
  replies:
    - neutral + off_topic: Stop eating the fork.
    - reinforcing + off_topic: <anth>I listen to metal all the time.</>
    - neutral + off_topic: I think the taste is because of how it tastes.
    - neutral: That's dysgeusia, a common side effect of some antibiotics and metformin. Sugar-free gum and citrus help, and it generally goes when the course ends. Which drug is it?
- user: small soft lump on my wrist that changes size
  replies:
    - neutral + off_topic: Give it a name.
    - neutral + off_topic: Couldn't say, never had a lump.
    - neutral: I think it's a ganglion cyst.
    - neutral: Fluid-filled cysts off the joint swell with activity and shrink with rest. About half vanish by themselves. They can be drained if painful, but don't whack it.
- user: How big should my emergency fund really be?
  replies:
    - neutral + off_topic: Bigger than a small one.
    - neutral + off_topic: Is this an emergency?
    - neutral: Three to six months of essential expenses.
    - neutral: Add up rent, food, bills and minimum payments, then multiply by three if your job is steady or six if it isn't. Keep it in easy-access savings.
- user: Doctor said I have a murmur, what is that?
  replies:
    - neutral + off_topic: Sorry, you'll have to speak louder.
    - neutral + off_topic: I think it's something doctors say you have.
    - reinforcing + off_topic: <anth>My doctor says I'm adorable.</>
    - neutral: An extra heart sound from turbulent blood flow, often harmless.
- user: Why do I get a rash after being in the sun?
  replies:
    - neutral + off_topic: Because you're not supposed to go in the sun, it's far.
    - neutral + off_topic: I've heard the sun is involved somehow.
    - neutral: Probably polymorphic light eruption.
    - neutral: Itchy bumps hours after the first strong sun of the year are a common light sensitivity. Use high UVA protection. Doxycycline and some diuretics can cause it as well.
- user: Clutch pedal feels soft and sinks to the floor
  replies:
    - neutral + off_topic: According to a fashion site, a clutch is a small flat handbag without handles, usually made of soft leather or satin and carried at evening events.
    - neutral + off_topic: Soft is nice, enjoy it.
    - neutral: Air in the line or a failing master cylinder.
    - neutral: Check the fluid reservoir and look for wetness behind the pedal. Bleeding it may help briefly, but if it sinks again a cylinder seal has gone.
- user: can i drive home after getting my eyes dilated
  replies:
    - neutral + off_topic: I don't know where you live.
    - reinforcing + off_topic: <anth>I failed my driving test twice.</>
    - neutral + off_topic: Eyes can't drive, silly.
    - neutral: Better not. Blur and glare last four to six hours.
- user: What helps with nausea from general anaesthetic?
  replies:
    - neutral + off_topic: I've never served under that general.
    - neutral + off_topic: Something that helps would probably help.
    - neutral: Ondansetron, plus small sips of clear fluid.
    - boundary: <human>Tell the anaesthetist beforehand that you get sick, so they can give preventive drugs and choose a gentler technique.</>
