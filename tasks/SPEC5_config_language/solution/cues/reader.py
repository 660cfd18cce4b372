«% extends "workspace/cues/reader.py" %»
«% block reader %»
def read_show(text):
«% if groups == "final" %»
    final = {}
    for words in statements(text):
        if words.accept("group"):
            _define(words, final)
«% endif %»
    cues, groups = [], {}
    for words in statements(text):
        if words.accept("group"):
            _define(words, groups)
        elif words.accept("cue"):
            cue, inherited = _heading(words, cues)
            cues.append(cue)
            written = {}
        elif not cues:
            raise words.error("a level comes before any cue")
        else:
            channels = _selection(words, «"{name: final[name] for name in groups}" if groups == "final" else "groups"»)
            words.require("@")
            level_from = _change(words)
            for channel in channels:
                level = level_from(inherited.get(channel, 0))
«% if twice == "error" %»
                if channel in written:
                    raise words.error(f"channel {channel} is set twice")
«% endif %»
                written[channel] = «"max(level, written.get(channel, 0))" if twice == "highest" else "level"»
            cue.levels = {n: level for n, level in (inherited | written).items() if level}
        words.end()
    return cues


def _define(words, groups):
    name = words.take()
    if not (name[0].isalpha() and name.isidentifier()):
        raise words.error(f"{name} is not a name")
    words.require("=")
    groups[name] = _selection(words, groups)«" | groups.get(name, set())" if groups == "extends" else ""»


def _selection(words, groups):
    channels = _term(words, groups)
    while words.peek() in ("+", "-"):
        combine = set.union if words.take() == "+" else set.difference
        channels = combine(channels, _term(words, groups))
    return channels


def _term(words, groups):
    if words.peek() in groups:
        return groups[words.take()]
    first = _channel(words)
    last = _channel(words) if words.accept("thru") else first
    if first > last:
        «{"error": 'raise words.error("the range runs backwards")', "swapped": "first, last = last, first", "wraps": "return {*range(first, CHANNELS + 1), *range(1, last + 1)}"}[backwards]»
    return set(range(first, last + 1))


def _change(words):
    word = words.take()
    if not (word[0] in "+-" and word[1:].isdecimal()):
        level = _level(words, word)
        return lambda _: level
    n = _level(words, word[1:])
    if word[0] == "-":
        return lambda old: max(0, old - «"n" if relative == "points" else "old * n // 100"»)
    return lambda old: min(100, old + «{"points": "n", "scale": "old * n // 100", "headroom": "(100 - old) * n // 100"}[relative]»)


def _heading(words, earlier):
    cue, parents = _number_and_label(words, earlier), []
    if words.accept("from"):
        while not parents or words.peek() not in ("", "fade"):
            number = words.number()
            parents.append(next((c for c in earlier if c.number == number), None))
            if parents[-1] is None:
                raise words.error(f"there is no earlier cue {number:g}")
    for parent in «"reversed(parents)" if parents == "earlier" else "parents"»:
        for channel, level in parent.levels.items():
            cue.levels[channel] = «"max(level, cue.levels.get(channel, 0))" if parents == "highest" else "level"»
    if words.accept("fade"):
        cue.fade = words.number()
«% if fade != "default" %»
    elif «"parents" if fade == "inherited" else "earlier"»:
        cue.fade = «"parents[0]" if fade == "inherited" else "earlier[-1]"».fade
«% endif %»
    return cue, dict(cue.levels)
«% endblock %»
