"""What the loudspeakers say. They are modern, and share nothing with the flaps."""


def spoken_time(seconds):
    hour, minute = divmod(seconds // 60 % 1440, 60)
    return f"{hour:02}:{minute:02}"


def announcement(before, after):
    """What to say when the feed changes a train, or None."""
    train = f"The {spoken_time(after.departs)} to {after.to}"
    if after.cancelled:
        return None if before.cancelled else f"{train} will not run. Please see the staff."
    if after.platform != before.platform:
        return f"{train} has a new platform. Please look at the board."
    if after.delay >= before.delay + 10:
        return f"{train} is now expected at {spoken_time(after.expected)}."
    return None


def announcements(old_trains, new_trains):
    known = {train.number: train for train in old_trains}
    said = (announcement(known[new.number], new) for new in new_trains if new.number in known)
    return [text for text in said if text]
