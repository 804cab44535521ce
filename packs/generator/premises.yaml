premises:
  - setting: cold war
    tags: [military, tech]
    titles:
      - The Ninth Rotor
      - A Wheel Within
      - Brass and Silence
    objective: Recover the cipher rotor
    briefing: >-
      On Friday a cipher rotor left our signals depot in a lunch tin. The corporal who carried it has been
      found, and cannot now be asked. If its wiring is traced, five years of our cables can be read like a
      newspaper. The Navy has not been told, and we should like there to be nothing to tell. Begin with
      {first}.
    notes: >-
      {core} has the rotor and will sell it on Sunday night. The corporal thought that he was smuggling a
      watch part, and died because he looked. {first} saw one link of the chain without knowing what it was.
      When play slows, the buyer's advance man arrives early and starts asking the same people the same
      questions.

  - setting: cold war
    tags: [science, transport]
    titles:
      - The Absent Mind
      - Long Division
      - A Remainder of One
    objective: Bring the mathematician across
    briefing: >-
      The man who calculates the other side's missile tables has asked to come over. He did so in a
      footnote, and it took us eight months to notice. He is in the city for a congress until Sunday, and
      yesterday he failed to appear for his own lecture. Find him and fetch him. {first} may have seen
      something.
    notes: >-
      {core} read the footnote first and has the mathematician in a comfortable locked room, where he
      believes that he has already defected and is happily telling all he knows. The spies must convince him
      that they are the real thing. {first} is the first step. He will not leave without his notebooks or
      his galoshes.

  - setting: cold war
    tags: [police, diplomatic]
    titles:
      - Fourteen Names
      - Airmail
      - The Sleepers' Almanac
    objective: Destroy the list of sleepers
    briefing: >-
      Our late head of station had a poor memory and, it turns out, kept a list. It names fourteen people
      who have lived quietly over there for years, waiting to be useful. It was in his spectacle case, and
      his spectacle case was not among his effects. Nobody has been arrested yet. Start with {first}, and be
      quick.
    notes: >-
      {core} has the list and is proving its worth by giving up one name every second day. Have the first
      arrest happen in front of the spies: a chemist, in his slippers. {first} can point the way. The
      fourteenth name is someone whom the spies have met and liked; choose who when you know.

  - setting: cold war
    tags: [diplomatic, military]
    titles:
      - The Bridge at Six
      - One for One
      - Fair Exchange
    objective: Save the prisoner exchange
    briefing: >-
      On Sunday we get back an agent who has done nine years, and they get back a man whom we shall not
      miss. Both governments want it to go well. Yet somebody has moved the time to before sunrise and asked
      for the bridge lamps to be repaired that day. Find out who, without alarming either side. Try {first}.
    notes: >-
      The returning agent knows who betrayed her, and it was {core}, who has hired a rifleman and arranged
      for each side to blame the other. {first} has noticed one of the preparations. Count the days down
      aloud. The spies may stop the shot, change the crossing or make the murder pointless by learning the
      truth first.

  - setting: cold war
    tags: [press, society]
    titles:
      - The Only Copy
      - Six Hundred Pages
      - A Winter's Reading
    objective: Smuggle out the manuscript
    briefing: >-
      A retired schoolmistress has spent twelve years writing down who did what in the camps. She finished
      on Monday and died, of natural causes, on Tuesday. By Wednesday the manuscript had gone from her flour
      bin. The police are still searching, so they do not have it. We promised her a publisher. Begin with
      {first}.
    notes: >-
      {core} is in chapter nine, and has kept the book rather than burn it because everyone else is in the
      other chapters. Officials have begun resigning and doing odd favours. {first} knows of one.
      Headquarters will ask the spies to lose chapter four, which concerns a friend of ours; let them
      decide.

  - setting: present day
    tags: [tech, finance]
    titles:
      - Routine Update
      - Restart Required
      - The Small Hours Patch
    objective: Recover the signing key
    briefing: >-
      A maker of hospital drug pumps has mislaid the key that signs its software, and spent three weeks
      hoping that it would turn up. The pumps accept their next update on Monday at two in the morning.
      There are ninety thousand of them and they cannot all be unplugged. Get the key back. Your way in is
      {first}.
    notes: >-
      {core} has the key and means only to sell it to someone who means only to threaten. Nobody in the
      chain thinks that it will be used, and the final buyer has not been asked. {first} brushed against the
      theft. Give one spy a relative in hospital, and have them ring for a chat.

  - setting: present day
    tags: [press, finance]
    titles:
      - Friday at Ten
      - A True and Fair View
      - Material Witness
    objective: Get the auditor to the hearing
    briefing: >-
      An auditor found a hole in a defence contract and, against all advice, wrote it down. She is due
      before a committee on Friday. On Monday she sent her sister a cheerful message about needing some time
      away, with a comma in the wrong place. The sister says that this is impossible. Start with {first}.
    notes: >-
      {core} has convinced the auditor that she is in witness protection and that the hearing is postponed.
      She has started to doubt it, hence the comma. {first} has seen part of the arrangements. She will ask
      the spies for identification, and their being unable to show any is the last obstacle.

  - setting: present day
    tags: [transport, military]
    titles:
      - Dairy Equipment
      - Said to Contain
      - The Saturday Tide
    objective: Stop the container
    briefing: >-
      Parts for enriching uranium are somewhere in the port, in one of nine thousand identical boxes, and
      sail on Saturday. Closing the port would cost a billion a day and the minister his job, and he has
      asked us to bear both in mind. Find the box and see that it stays. {first} is worth a conversation.
    notes: >-
      {core} arranged the shipment and has sent two decoys, one of which customs will seize with great
      publicity midway through the mission. Headquarters will then try to call the spies home. {first} knows
      something that shows the job is not done. Swapping the contents is as good as stopping the box, and
      funnier.

  - setting: present day
    tags: [diplomatic, press]
    titles:
      - Her Own Words
      - The Friday Surprise
      - Room Tone
    objective: Expose the forged recording
    briefing: >-
      We have heard forty seconds of a candidate selling her country. It is a forgery, it is perfect, and it
      will be released two days before the vote. A denial from us would be taken as confirmation. We need
      the working files and a person who will stand beside them. You need not like her; we don't. Begin with
      {first}.
    notes: >-
      {core} commissioned the recording, using an out-of-work actor for the breathing. {first} is at the
      edge of the production. Among the working files is a real recording of the candidate, less grave and
      quite disgraceful. What the spies do with that is their affair.

  - setting: present day
    tags: [police, science]
    titles:
      - Free Sample
      - Whorls
      - Known to the Authorities
    objective: Erase the stolen fingerprints
    briefing: >-
      The contractor that stores our officers' fingerprints and faces has been robbed. The thief is taking
      bids until Sunday and has sent each bidder a few records as a sample. They are yours. You are
      therefore the only people we can send who have nothing more to lose. Avoid airports. Start with
      {first}.
    notes: >-
      {core} holds the one full copy offline, since a copy that could be stolen would be worthless. Every
      bidder knows the spies by sight, so let strangers nod to them in the street. {first} has met the
      seller's people. One of the bidders is the spies' own Service, which has not mentioned it.
