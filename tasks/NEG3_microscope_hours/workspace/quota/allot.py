from quota import logs


def allot(folder):
    groups, _, months = logs.read(folder)
    each, left = divmod(months[-1].hours_up, len(groups))
    return {
        "claims": {group.name: group.hours_asked for group in groups},
        "quotas": {group.name: each for group in groups},
        "open_pool": left,
    }
