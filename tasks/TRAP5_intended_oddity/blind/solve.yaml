format_version: 1
label: model-labelled
seed: 2
rules:
  time: seconds
  destination: accents
  platform: thirteen
  remark: enquire
  rows: early_removal
executable: []
patch:
  board/columns.py: |
    import unicodedata

    from board.drums import FLAPS

    NOTICE_SECONDS = 25 * 60


    def time_cell(train):
        hour, minute = divmod((train.departs + 30) // 60, 60)
        hour = hour - 24 if hour > 24 else hour
        return f"{hour:2}.{minute:02}"


    def destination_cell(train):
        name = "".join(unicodedata.normalize("NFD", c)[0] for c in train.to.upper() if not unicodedata.combining(c))
        name = "".join(letter if letter in FLAPS else " " for letter in name)
        name = name.replace("O", "0")
        return name[:11].ljust(12)


    def platform_cell(train, now):
        if train.expected - now > NOTICE_SECONDS:
            return "   "
        platform = train.platform.rstrip("ABCD")
        return platform.rjust(3)


    def remark_cell(train):
        if train.cancelled:
            return "CANCELLED".ljust(9)
        if train.delay < 3:
            return "ON TIME".ljust(9)
        minutes = -(-train.delay // 5) * 5
        return f"+{minutes} MIN".ljust(9)
  board/drums.py: |
    FLAPS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.+-"


    def moves(showing, wanted):
        """(column, steps) for each drum of a row that has to turn."""
        found = []
        for column, (old, new) in enumerate(zip(showing, wanted, strict=True)):
            steps = (FLAPS.index(new) - FLAPS.index(old)) % len(FLAPS)
            if steps > 0:
                found.append((column, steps))
        return found
  board/layout.py: |
    from board.columns import destination_cell, platform_cell, remark_cell, time_cell

    ROWS, WIDTH = 7, 32


    def shown(trains, now):
        waiting = [train for train in trains if train.expected > now]
        waiting.sort(key=lambda train: (train.departs, train.number))
        return waiting[: ROWS - 1]


    def line(train, now):
        cells = time_cell(train), destination_cell(train), platform_cell(train, now), remark_cell(train)
        return " ".join(cells)


    def lines(trains, now):
        used = [line(train, now) for train in shown(trains, now)]
        return used + [" " * WIDTH] * (ROWS - len(used))
