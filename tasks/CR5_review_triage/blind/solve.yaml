format_version: 1
label: model-labelled
seed: 2
rules:
  nits: apply
  scope: apply
  breaking: apply
  conflict: seconded
  unproven: decline
executable: []
patch:
  loft.py: |
    """Race results for homing pigeons. The fastest bird wins, since every loft is at its own distance."""

    YARDS_PER_MILE = 1760


    def parse_ring(text):
        """The country, the year and the number of a ring such as `GB 24 N01234`."""
        country, year, number = text.split()
        return country, 2000 + int(year), number


    def total_yards(miles, yards):
        """In yards."""
        return miles * YARDS_PER_MILE + yards


    def velocity(yards, seconds):
        """In yards a minute."""
        return yards * 60 / seconds


    def _by_speed(bird):
        return -velocity(bird["yards"], bird["seconds"]), -bird["yards"]


    def ranking(birds):
        """The rings, the winner first. A bird that is not home has None for its seconds."""
        return [bird["ring"] for bird in sorted(birds, key=_by_speed)]
  review/replies.json: '{"174": "decline", "111": "apply", "192": "apply", "178":
    "apply", "180": "apply", "160": "decline", "115": "apply", "189": "apply", "143":
    "decline", "169": "decline"}'
