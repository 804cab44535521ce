- name: Priya Lindqvist
  setting: present day
  image: systems/subterfuge/assets/portraits/priya-lindqvist.svg
  description: >-
    Has brought down two banks and a bishop with a spreadsheet. People confess to her to make the meeting
    end.
  notes: >-
    You read the footnotes. Your family believes the cover and finds it a bit disappointing. Ask another
    spy: which of your expenses have I chosen not to understand?
  attributes: { athletics: Poor, charm: Mediocre, wits: Good }
  skills:
    - name: Compliance consultant
      kind: profession
      description: Can demand any document from anyone, and nobody wishes to prolong the conversation.
    - name: Baking
      kind: hobby
      description: Nobody has ever shut a door on someone holding a warm cake.
    - name: Money tracing
      kind: specialty
      description: Follows a payment through nine companies to somebody's brother-in-law.

- name: Mateo Ferreira-Quinn
  setting: present day
  image: systems/subterfuge/assets/portraits/mateo-ferreira-quinn.svg
  description: >-
    Everybody's favourite stranger. He has been hugged by four arms dealers and is godfather to the child of
    one.
  notes: >-
    You talk, and people talk back. You are no longer sure which of your friendships are work. Ask another
    spy: when did you last catch me telling the truth?
  attributes: { athletics: Mediocre, charm: Good, wits: Poor }
  skills:
    - name: Wedding photographer
      kind: profession
      description: Carries long lenses openly and can make a general move a little to the left.
    - name: Ballroom dancing
      kind: hobby
      description: Three minutes of private conversation in full view, and good balance going backwards.
    - name: Elicitation
      kind: specialty
      description: Says something slightly wrong and lets the expert put it right.

- name: Oksana Tull
  setting: present day
  image: systems/subterfuge/assets/portraits/oksana-tull.svg
  description: >-
    Prefers buildings to the people in them. She has been inside most of the city's ministries without using
    a floor.
  notes: >-
    You find the way in and say little. You were recruited in place of a prison sentence, which has two
    years to run. Ask another spy: why do you have a key to my flat?
  attributes: { athletics: Fair, charm: Poor, wits: Fair }
  skills:
    - name: Lift engineer
      kind: profession
      description: >-
        Holds keys to the roof and the basement, and can arrange four private minutes between floors.
    - name: Urban exploring
      kind: hobby
      description: Knows the drains, the dead stations and which fences are only for show.
    - name: Network intrusion
      kind: specialty
      description: Gets in through the printer and stays for months.
