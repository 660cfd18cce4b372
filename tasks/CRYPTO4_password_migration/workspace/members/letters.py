"""Letters with reset codes, laid out for a window envelope."""

import textwrap

from members.resets import VALID_FOR

WIDTH = 64
BODY = (
    "You asked for a new password for the members' area. Choose 'I have a letter' on the sign-in "
    "page, and type your membership number, {number}, and the code below. It can be used once, "
    "up to {last_day:%d %B %Y}. If you did not ask, please tell the membership secretary."
)


def reset_letter(resets, number, name, address, today):
    if not 1 <= len(address) <= 5:
        raise ValueError("the window shows a name and up to five lines")
    window = [name, *address, *[""] * (5 - len(address))]
    body = textwrap.wrap(BODY.format(number=number, last_day=today + VALID_FOR), WIDTH)
    code = resets.issue(number, today).center(WIDTH).rstrip()
    return "\n".join([*window, "", f"Dear {name},", "", *body, "", code, "", "«keeper»"])
