- name: Lockpicking
  setting: any
  kind: specialty
  description: Doors, desks and diplomatic bags, left as they were found.

- name: Counter-surveillance
  setting: any
  kind: specialty
  description: Notices the same shoes twice, and gets rid of them without seeming to try.

- name: Sleight of hand
  setting: any
  kind: specialty
  description: Takes the key, copies it and has it back before the handshake ends.

- name: Elicitation
  setting: any
  kind: specialty
  description: Says something slightly wrong and lets the expert put it right.

- name: Safecracking
  setting: any
  kind: specialty
  description: Patience, graph paper and, failing those, a drill.

- name: Smuggling
  setting: any
  kind: specialty
  description: Knows where searchers get bored.

- name: Evasive driving
  setting: any
  kind: specialty
  description: Reverses at forty and returns the car with most of its mirrors.

- name: Recruitment
  setting: any
  kind: specialty
  description: Finds what a person lacks and becomes the only place to get it.

- name: Quiet sabotage
  setting: any
  kind: specialty
  description: Makes a machine fail next Tuesday in a way that is nobody's fault.

- name: Exfiltration
  setting: any
  kind: specialty
  description: Gets a frightened amateur over a border, with luggage they were told not to bring.

- name: Wireless telegraphy
  setting: cold war
  kind: specialty
  description: Twenty-five groups a minute from an attic, with one ear on the stairs.

- name: Flaps and seals
  setting: cold war
  kind: specialty
  description: Opens any envelope, wax or pouch and closes it again more neatly.

- name: Microphotography
  setting: cold war
  kind: specialty
  description: Puts a filing cabinet under a postage stamp.

- name: Network intrusion
  setting: present day
  kind: specialty
  description: Gets in through the printer and stays for months.

- name: Social engineering
  setting: present day
  kind: specialty
  description: Rings up from the IT department, and is so sorry to be a nuisance.

- name: Money tracing
  setting: present day
  kind: specialty
  description: Follows a payment through nine companies to somebody's brother-in-law.
