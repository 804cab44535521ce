layers:
  - setting: cold war
    outer:
      - The tram stops
      - Cafés and cloakrooms
      - The early shift
    inner:
      - The second floor
      - Carbon copies
      - After curfew
      - The diplomatic quarter
    core:
      - The padded door
      - The last lit window
    herring:
      - The harbour district
      - Across the river
      - The old town
  - setting: present day
    outer:
      - Street level
      - The night shift
      - Public profiles
    inner:
      - Visitors' passes
      - The professional advisers
      - Airside
      - Members only
    core:
      - The top floor
      - The beneficial owner
    herring:
      - The marina
      - The business park
      - The forwarding address
links:
  - setting: any
    inward:
      - runs errands for
      - owes money to
      - is afraid of
      - once did a favour for
      - keeps a spare key for
      - has been watching
      - was got out of trouble by
      - knows too much about
      - takes messages for
    peer:
      - drinks with
      - is not speaking to
      - shares a landlord with
      - was once engaged to
      - plays cards with
      - covers for
      - is a cousin by marriage of
    herring:
      - was seen arguing with
      - gets late calls from
      - left a parcel with
      - lied about knowing
      - pays a monthly sum to
  - setting: cold war
    inward:
      - got a flat through
      - writes reports for
      - was hidden in the war by
    peer:
      - queues with
      - lends banned books to
    herring:
      - gets foreign post for
      - changes money with
  - setting: present day
    inward:
      - signed a gagging clause for
      - sends invoices to
      - deletes messages from
    peer:
      - does the school run with
      - has blocked
    herring:
      - shares a storage unit with
      - was tagged in a photograph with
leads:
  - setting: any
    contact:
      - One other person knows this, and that is {contact}.
      - It would badly frighten {contact} to hear it said aloud.
      - Somebody has been paying to keep this quiet, and the money comes from {contact}.
      - Ask how it was arranged and you are sent to {contact}.
      - The proof is in a drawer belonging to {contact}.
      - "{contact} has already lied about it once."
    objective:
      - Used at the right moment, it is a way to {objective}.
      - It is the piece that was missing from any plan to {objective}.
      - The people who know it would step aside and let you {objective}.
      - It could buy the ten minutes needed to {objective}.
      - Mention it, and someone who could stop you will help you to {objective}.
