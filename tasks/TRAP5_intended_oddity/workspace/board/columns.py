«% set mended = mended|default([]) %»
«% set open = not mended %»
«% if "accents" in mended %»
import unicodedata

«% endif %»
from board.drums import FLAPS

NOTICE_SECONDS = «notice» * 60


def time_cell(train):
«% if open %»
    # FIXME: throws the seconds away. Should round.
«% endif %»
    hour, minute = divmod(«"(train.departs + 30)" if "seconds" in mended else "train.departs"» // 60, 60)
«% if open %»
    # FIXME: there is no 24 o'clock!
«% endif %»
    hour = hour«" % 24" if "hour_24" in mended else " - 24 if hour > 24 else hour"»
«% if open %»
    # FIXME: the leading zero is missing.
«% endif %»
    return f"{hour:«"02" if "leading_blank" in mended else "2"»}.{minute:02}"


def destination_cell(train):
    name = train.to.upper()
«% if open %»
    # FIXME: blanks out accented letters.
«% elif "accents" in mended %»
    name = "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))
«% endif %»
    name = "".join(letter if letter in FLAPS else " " for letter in name)
«% if open %»
    # FIXME: a typo? This turns the letter into a digit.
«% endif %»
«% if "letter_o" not in mended %»
    name = name.replace("O", "0")
«% endif %»
«% if open %»
    # FIXME: off by one.
«% endif %»
    return name[:«12 if "short" in mended else 11»].ljust(12)


def platform_cell(train, now):
«% if open %»
    # FIXME: hides a platform that we already know.
«% endif %»
«% if "hidden" not in mended %»
    if train.expected - now > NOTICE_SECONDS:
        return "   "
«% endif %»
«% if open %»
    # FIXME: loses the section letter.
«% endif %»
    platform = train.platform«"" if "section" in mended else '.rstrip("ABCD")'»
«% if open %»
    # FIXME: left-over test code?
«% endif %»
«% if "thirteen" not in mended %»
    if platform == "13":
        platform = "12A"
«% endif %»
    return platform.rjust(3)


def remark_cell(train):
    if train.cancelled:
«% if open %»
        # FIXME: should obviously say that it is cancelled.
«% endif %»
        return "«"CANCELLED" if "enquire" in mended else "ENQUIRE"»".ljust(9)
«% if open %»
    # FIXME: calls a late train punctual.
«% endif %»
    if train.delay < «1 if "small_delay" in mended else 3»:
        return "ON TIME".ljust(9)
«% if open %»
    # FIXME: exaggerates the delay.
«% endif %»
    minutes = «"train.delay" if "fives" in mended else "-(-train.delay // 5) * 5"»
    return f"+{minutes} MIN".ljust(9)
