# Lists of words for redaction, model-written. Each is in lower case, with commas between entries.

# Never taken for a name. Those with a usual ending, such as -azepam, are matched by it instead.
drugs: >-
  abilify, acamprosate, acetaminophen, adderall, addies, advil, agomelatine, aleve, ambien,
  amisulpride, anafranil, antabuse, aricept, aristada, aspirin, atarax, ativan, auvelity, ayahuasca,
  baclofen, belsomra, benadryl, benzo, benzos, benztropine, brexanolone, brintellix, bupropion,
  buspar, buspirone, calpol, campral, cannabis, caplyta, carbamazepine, cariprazine, catapres,
  celexa, champix, chantix, chlordiazepoxide, chlorpromazine, cipralex, cipramil, citalopram,
  clonidine, clopixol, clozaril, cobenfy, codamol, codeine, cogentin, concerta, cymbalta, dayquil,
  dayvigo, depakote, desyrel, dexedrine, dextromethorphan, dilaudid, diphenhydramine, disulfiram,
  divalproex, donepezil, dosulepin, doxepin, doxylamine, dulcolax, dxm, ecstasy, efexor, effexor,
  elavil, elvanse, epilim, epipen, esketamine, excedrin, fanapt, fent, fentanyl, fetzima, flexeril,
  flupentixol, fluphenazine, fluvoxamine, focalin, gabapentin, geodon, ghb, guanfacine, halcion,
  haldol, heroin, humalog, hydroxyzine, imovane, inderal, ingrezza, insulin, intuniv, invega,
  ipecac, keppra, ketamine, klonopin, kratom, lamictal, lamotrigine, lantus, lasix, latuda,
  levothyroxine, lexapro, librium, lisinopril, lithium, lithobid, lsd, lumateperone, lunesta,
  lurasidone, lustral, luvox, lybalvi, lyrica, marijuana, mdma, melatonin, memantine, metformin,
  meth, methadone, minipress, moclobemide, mogadon, morphine, motrin, mounjaro, naloxone,
  naltrexone, naproxen, narcan, nardil, nefazodone, nembutal, neurontin, nicorette, norco, nurofen,
  nuvigil, nyquil, nytol, oxcarbazepine, oxy, oxycontin, ozempic, pamelor, panadol, paracetamol,
  parnate, paxil, percocet, percs, perphenazine, phenelzine, phenergan, phenibut, phentermine,
  prazosin, prednisone, pregabalin, priadel, pristiq, promethazine, provigil, prozac, psilocybin,
  qelbree, quviviq, ramelteon, remeron, restoril, rexulti, risperdal, ritalin, rivotril, rohypnol,
  saphris, selegiline, seroquel, seroxat, sertraline, spravato, strattera, sublocade, suboxone,
  subutex, sudafed, suvorexant, synthroid, tegretol, thorazine, topamax, topiramate, tramadol,
  tranylcypromine, trazodone, trileptal, trintellix, tylenol, ultram, unisom, valium, valproate,
  varenicline, vicodin, viibryd, vilazodone, vistaril, vivitrol, vraylar, vyvanse, warfarin, wegovy,
  wellbutrin, xan, xanax, xannies, xans, xylazine, zaleplon, zepbound, zimovane, ziprasidone,
  zispin, zoloft, zolpidem, zuranolone, zurzuvae, zyban, zyprexa

# A drug's after "took" or "some", and otherwise perhaps a person's.
drugs that are names: addy, charlie, crystal, mandy, molly, senna, tina, yasmin

# Where people are sent for help, besides those in the table of crisis lines, and a few terms.
services: >-
  13yarn, al-anon, alateen, befrienders, betterhelp, beyond blue, camhs, childhelp, childline,
  findahelpline, headspace, hopeline, kids help phone, kiran helpline, kooth, lifeline, medicaid,
  medicare, nami helpline, nar-anon, neda helpline, papyrus, pflag, pieta, pieta house, pro-ana,
  pro-mia, proana, rainn, samaritans, samhsa, saneline, st john's wort, st. john's wort, talkspace,
  tele manas, tele-manas, telefonseelsorge, trans lifeline, trevor lifeline, trevor project,
  trevorchat, trevorlifeline, trevorspace, trevortext, vandrevala

# Services too, but only when written in capitals.
acronyms: anad, anar, calm, nami

# After capitals, these show the name of a service, a treatment or a condition.
terms: >-
  act, alliance, anonymous, association, breathing, care, coalition, collective, disease, disorder,
  disorders, foundation, health, healthcare, helpline, hotline, institute, inventory, law, line,
  method, network, project, questionnaire, recovery, scale, services, society, support, syndrome,
  technique, therapy, warmline

not names: >-
  adhd, ai, allah, alzheimer, anorexia, asperger, bipolar, bpd, buddha, bulimia, cbt, chatbot,
  chatgpt, christ, covid, cps, crohn, dbt, devil, emdr, er, facebook, gemini, god, google, gp, gpt,
  hipaa, hr, idk, im, instagram, ive, jr, lcsw, lgbt, lgbtq, lmao, lmft, lol, lord, md, mft, nhs,
  ocd, ok, okay, omg, openai, overdose, overdosed, overdosing, parkinson, phd, psyd, ptsd, reddit,
  samaritan, satan, snapchat, sr, ssri, ssris, suicidal, suicide, tbh, tiktok, tourette, ugh,
  whatsapp, youtube, zoom

# The kind of place can be a sign of risk, so it stays when the place's name goes.
sites: >-
  airport, bridge, center, centre, church, cliffs, clinic, college, hospital, hotel, mosque, motel,
  overpass, pier, prison, school, shelter, station, tracks, university

titles: >-
  coach, doctor, dr, fr, judge, miss, mr, mrs, ms, mx, nurse, officer, pastor, prof, professor,
  rabbi, rev, sgt, sir

relations: >-
  abuela, amma, appa, aunt, auntie, aunty, baby, bestie, bf, boss, boyfriend, brother, child,
  client, colleague, counsellor, counselor, cousin, coworker, dad, daddy, daughter, ex, father,
  fiance, fiancee, fiancé, fiancée, flatmate, friend, gf, girlfriend, gran, granddaughter,
  grandfather, grandma, grandmother, grandpa, grandson, granny, husband, kid, landlord, mam, mama,
  manager, mom, mommy, mother, mum, mummy, nan, nana, neighbor, neighbour, nephew, niece, papa,
  partner, patient, psychiatrist, psychologist, roommate, sister, son, sponsor, stepdad, stepfather,
  stepmom, stepmother, supervisor, teacher, therapist, uncle, wife

# Ordinary words that are names too. In lower case, each is hidden only where it is found.
also names: >-
  amber, angel, april, art, ash, august, autumn, baker, banks, banner, bell, bill, bishop, black,
  blue, bob, brook, brooks, brown, buddy, bush, butler, carol, carter, chance, charity, chase,
  cherry, chip, clay, cliff, cook, cross, crystal, daisy, dawn, day, dean, destiny, don, drew,
  faith, fisher, ford, fox, frank, free, gene, ginger, glen, gold, good, grace, grant, gray, green,
  grey, guy, hall, harmony, hazel, heather, hill, holly, honey, hope, house, hunt, hunter, iris,
  ivy, jack, jade, joy, june, king, lane, lee, liberty, lily, little, long, love, man, mark, mason,
  max, may, melody, mercy, miles, moon, page, pain, park, pat, patience, pearl, penny, poppy, price,
  rain, ray, reed, rich, river, rob, robin, rock, rose, ruby, sage, sandy, shore, short, sky, small,
  snow, spring, star, stone, storm, strong, sue, summer, sun, sunny, victor, violet, wade, walker,
  ward, waters, wells, west, white, will, willow, winter, wise, wolf, wood, woods, young

# Taken for a person's, except after "in", "from" and the like.
places that are names: >-
  adelaide, alexandria, aurora, austin, brooklyn, carolina, chad, charlotte, chelsea, cheyenne,
  dakota, devon, eugene, florence, georgia, helena, jordan, kent, madison, orlando, regina,
  savannah, sofia, sydney, victoria, virginia

regions: >-
  alabama, alaska, alberta, aotearoa, arizona, arkansas, australia, britain, california, canada,
  colorado, connecticut, delaware, england, florida, hawaii, idaho, illinois, india, indiana, iowa,
  ireland, kansas, kentucky, louisiana, maine, manitoba, maryland, massachusetts, michigan,
  minnesota, mississippi, missouri, nebraska, nevada, newfoundland, nunavut, ohio, oklahoma,
  ontario, oregon, pennsylvania, quebec, queensland, saskatchewan, scotland, tasmania, tennessee,
  texas, uk, usa, utah, vermont, wales, wisconsin, wyoming

particles: >-
  al, bin, bint, d, da, das, de, degli, dei, del, dell, della, den, der, des, di, do, dos, du, el,
  ibn, l, la, las, le, les, los, ten, ter, van, von, y, z

function words: >-
  a, about, after, again, all, also, always, am, an, and, another, any, are, around, as, at, back,
  be, because, been, before, being, both, but, by, call, can, could, did, different, does, down,
  each, even, every, few, for, from, get, had, has, have, he, hello, her, here, hers, hey, hi, him,
  his, how, i, if, in, into, is, it, its, just, last, like, many, me, might, more, most, much, must,
  my, near, never, next, no, none, nor, not, nothing, now, of, off, on, once, one, only, or, other,
  our, out, over, own, per, please, really, same, she, should, since, so, some, sorry, still, such,
  than, thank, thanks, that, the, their, them, then, there, these, they, this, those, though,
  through, till, to, today, tomorrow, tonight, too, under, until, up, us, very, was, we, were, what,
  when, where, which, while, who, why, will, with, would, yeah, yes, yesterday, yet, you, your

dates: >-
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april,
  may, june, july, august, september, october, november, december, pm

# After a number, these show a dose, an age or another amount.
units: >-
  a.m, am, beers, block, blocks, bottles, bpm, cal, calorie, calories, cals, caps, capsules, cm,
  day, days, dollars, doses, drinks, euros, feet, ft, g, grams, hour, hours, hr, hrs, iu, kcal, kg,
  km, lb, lbs, mcg, mg, mgs, mile, miles, milligrams, min, mins, minute, minutes, ml, month, months,
  night, nights, o'clock, p.m, people, percent, pill, pills, pm, pounds, second, seconds, shots,
  step, steps, tablets, tabs, things, times, units, week, weeks, words, year, years, yo, yr, yrs

streets: >-
  ave, avenue, blvd, boulevard, broadway, crescent, expressway, freeway, highway, hwy, lane, ln,
  parkway, pkwy, rd, road, st, street, terrace

# These are a street's after a place's name, even with no number.
likely streets: close, court, drive, place, square, way

# These are a street's only after a proper name, unlike "a 5 minute drive".
ambiguous streets: >-
  alley, approach, bend, bypass, causeway, centre, cir, circle, circuit, close, common, corner,
  court, courts, cove, cres, crest, crossing, ct, dr, drive, esplanade, estate, estates, gardens,
  gate, glen, green, grove, heights, hill, hills, hollow, landing, loop, manor, marg, meadow,
  meadows, mews, nagar, parade, park, pass, path, pike, pl, place, plaza, point, quay, ridge, rise,
  route, row, run, sq, square, str, ter, trail, trl, turnpike, vale, view, village, vista, walk,
  way, wharf, wynd

foreign streets: >-
  allee, allée, av, avda, avenida, calle, camino, carrer, carrera, carretera, cesta, chaussée,
  chemin, corso, estrada, gasse, impasse, jalan, largo, nám, náměstí, paseo, piazza, platz, praça,
  quai, rkp, rua, rue, rúa, strada, strasse, straße, travessa, tér, u, ul, ulica, ulice, utca, via,
  viale, vicolo, weg, út, útja

street endings: >-
  allee, braut, damm, dreef, gade, gasse, gata, gatan, gaten, gracht, gränd, kade, katu, kuja, laan,
  ntie, platz, plein, singel, stien, straat, strasse, straße, stræde, stræti, vegen, vegur, veien,
  vej, vägen, vænget, weg

flats: apartment, apt, bldg, box, building, flat, floor, room, ste, suite, unit
