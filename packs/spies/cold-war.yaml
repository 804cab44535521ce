- name: Hedy Lorenc
  setting: cold war
  image: systems/subterfuge/assets/portraits/hedy-lorenc.svg
  description: >-
    Eleven years on the night express. She has tucked in three foreign ministers and been through the
    luggage of all of them.
  notes: >-
    You get people to like you, then feel bad about it. You have a husband at each end of the line; one of
    them knows. Ask another spy: what did you see me take?
  attributes: { athletics: Poor, charm: Good, wits: Mediocre }
  skills:
    - name: Sleeping-car attendant
      kind: profession
      description: Holds everyone's passport overnight and crosses four frontiers a week.
    - name: Cards
      kind: hobby
      description: Counting, bluffing and losing just enough to be asked again.
    - name: Sleight of hand
      kind: specialty
      description: Takes the key, copies it and has it back before the handshake ends.

- name: Emeric Stahl
  setting: cold war
  image: systems/subterfuge/assets/portraits/emeric-stahl.svg
  description: >-
    A stooped, apologetic man who can hear a flat string or a falling tumbler through a closed door.
  notes: >-
    You notice things and dislike running. Your chess opponent of twenty years is certainly an enemy
    officer, and your best friend. Ask another spy: why do I owe you my hands?
  attributes: { athletics: Poor, charm: Mediocre, wits: Good }
  skills:
    - name: Piano tuner
      kind: profession
      description: Admitted to the best houses and left alone in them for hours. Good ears, small tools.
    - name: Postal chess
      kind: hobby
      description: A lawful excuse to send short coded messages abroad for years.
    - name: Safecracking
      kind: specialty
      description: Patience, graph paper and, failing those, a drill.

- name: Josephine Baptiste-Roy
  setting: cold war
  image: systems/subterfuge/assets/portraits/josephine-baptiste-roy.svg
  description: >-
    Was the top of a human pyramid until the bottom defected. She now travels ahead of the show, and it
    often leaves a town one clown larger.
  notes: >-
    You act first and are usually over the wall before the objection. You once left someone behind. Ask
    another spy: what did you promise me we would do about that?
  attributes: { athletics: Good, charm: Mediocre, wits: Poor }
  skills:
    - name: Circus advance agent
      kind: profession
      description: Has visas for forty people and a reason to measure any field in the country.
    - name: Climbing
      kind: hobby
      description: Sees any building as a number of ways up.
    - name: Exfiltration
      kind: specialty
      description: Gets a frightened amateur over a border, with luggage they were told not to bring.
