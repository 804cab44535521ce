- name: Piano tuner
  setting: any
  kind: profession
  description: Admitted to the best houses and left alone in them for hours. Good ears, small tools.

- name: Insurance assessor
  setting: any
  kind: profession
  description: May ask what anything is worth, how it burned and where everyone was standing.

- name: Undertaker
  setting: any
  kind: profession
  description: Has a large vehicle that nobody stops, and knows what to say to the frightened.

- name: Veterinary surgeon
  setting: any
  kind: profession
  description: Sedates, stitches and is called out to remote places at night without remark.

- name: Wine merchant
  setting: any
  kind: profession
  description: Travels, pours and remembers who could not afford last year's order.

- name: Conference interpreter
  setting: any
  kind: profession
  description: Hears everything twice and is in none of the photographs.

- name: Lift engineer
  setting: any
  kind: profession
  description: >-
    Holds keys to the roof and the basement, and can arrange four private minutes between floors.

- name: Hotel concierge
  setting: any
  kind: profession
  description: Obtains things, forgets things and has a colleague in every city.

- name: Antiquarian bookseller
  setting: any
  kind: profession
  description: Sends odd parcels abroad, dates paper and ink, and is expected to be peculiar.

- name: Midwife
  setting: any
  kind: profession
  description: Goes through any cordon on a bicycle. Calm in a crisis and obeyed by large men.

- name: Tailor
  setting: any
  kind: profession
  description: >-
    Knows who carries a gun, who has lost weight and who has ordered something for a warmer climate.

- name: Sleeping-car attendant
  setting: cold war
  kind: profession
  description: Holds everyone's passport overnight and crosses four frontiers a week.

- name: Tractor sales representative
  setting: cold war
  kind: profession
  description: >-
    Welcome at every trade fair and collective farm. Can mend an engine and survive a banquet.

- name: Circus advance agent
  setting: cold war
  kind: profession
  description: Has visas for forty people and a reason to measure any field in the country.

- name: Ministry typist
  setting: cold war
  kind: profession
  description: Reads upside down, knows every form, and can make an order look as if it had been given.

- name: Compliance consultant
  setting: present day
  kind: profession
  description: Can demand any document from anyone, and nobody wishes to prolong the conversation.

- name: Wedding photographer
  setting: present day
  kind: profession
  description: Carries long lenses openly and can make a general move a little to the left.

- name: Data centre technician
  setting: present day
  kind: profession
  description: Knows which cable matters, and is thanked for turning things off.

- name: Personal trainer
  setting: present day
  kind: profession
  description: Sees the powerful at six in the morning, out of breath and wanting to confide.
