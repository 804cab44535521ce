- name: The smokers' door
  setting: any
  tags: [police]
  description: >-
    The most secure building in the city has a fire door that is wedged open at eleven and three.
  dice: 1
  rating: Fair
  appliesTo: Getting into a guarded building
  lead: Among the smokers is {contact}.
  seeks: [police]

- name: A debt of honour
  setting: any
  tags: [finance, society]
  description: >-
    One bad night at cards cost a year's salary. The note has since been bought by a stranger.
  dice: 2
  rating: Good
  appliesTo: Leaning on a debtor, or offering rescue
  lead: The signature on it is that of {contact}.
  seeks: [finance, society]

- name: The invented agent
  setting: any
  tags: [diplomatic]
  description: >-
    A prized source, on the payroll for six years, is made up out of newspapers by the officer who runs him.
  dice: 3
  rating: Great
  appliesTo: Blackmailing an intelligence officer
  lead: The source's wages are spent by {contact}.
  seeks: [diplomatic]

- name: The safe's bad habit
  setting: any
  tags: [crime]
  description: >-
    The combination is changed weekly, as the rules require, and pencilled under the drawer, as they do not.
  dice: 2
  rating: Fair
  appliesTo: Opening an office safe
  lead: The office is that of {contact}.
  seeks: [crime]

- name: Two households
  setting: any
  tags: [society]
  description: The same person is expected home for dinner at two addresses, and is putting on weight.
  dice: 2
  rating: Good
  appliesTo: Private persuasion
  lead: The alibis are supplied by {contact}.
  seeks: [society]

- name: The inspection is coming
  setting: any
  tags: [military, police]
  description: A surprise inspection is due this week. Nobody knows what the inspectors look like.
  dice: 2
  rating: Fair
  appliesTo: Walking in with a clipboard
  lead: Nobody dreads it more than {contact}.
  seeks: [military, police]
