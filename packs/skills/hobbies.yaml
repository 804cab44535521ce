- name: Birdwatching
  setting: any
  kind: hobby
  description: Explains the binoculars, the notebook and the six hours in a ditch by the airfield.

- name: Amateur dramatics
  setting: any
  kind: hobby
  description: Accents, greasepaint and the ability to go on when someone else has forgotten the plot.

- name: Cards
  setting: any
  kind: hobby
  description: Counting, bluffing and losing just enough to be asked again.

- name: Choral singing
  setting: any
  kind: hobby
  description: Breath control, a little Latin and a friend in every cathedral town.

- name: Climbing
  setting: any
  kind: hobby
  description: Sees any building as a number of ways up.

- name: Baking
  setting: any
  kind: hobby
  description: Nobody has ever shut a door on someone holding a warm cake.

- name: Crosswords
  setting: any
  kind: hobby
  description: Anagrams, patterns and a feeling for how a devious person thinks.

- name: Beekeeping
  setting: any
  kind: hobby
  description: Slow hands, a steady pulse and a hat that hides the face.

- name: Ballroom dancing
  setting: any
  kind: hobby
  description: Three minutes of private conversation in full view, and good balance going backwards.

- name: Sailing
  setting: any
  kind: hobby
  description: Knots, tides, weather and a reason to be off the coast at night.

- name: Postal chess
  setting: cold war
  kind: hobby
  description: A lawful excuse to send short coded messages abroad for years.

- name: Pigeon racing
  setting: cold war
  kind: hobby
  description: Lofts, rooftops, and a postal service with no censor.

- name: Skating
  setting: cold war
  kind: hobby
  description: Speed on ice, and a place to meet where no microphone can follow.

- name: Urban exploring
  setting: present day
  kind: hobby
  description: Knows the drains, the dead stations and which fences are only for show.

- name: Drone racing
  setting: present day
  kind: hobby
  description: Quick thumbs, a soldering iron and a view through any upstairs window.

- name: Online gaming
  setting: present day
  kind: hobby
  description: Teamwork by whisper, and sleepless friends in every time zone.
