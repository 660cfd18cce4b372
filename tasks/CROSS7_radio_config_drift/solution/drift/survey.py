«% extends "workspace/drift/survey.py" %»
«% block survey %»
def _values(folder, setting):
    values = {}
    for program, loader in LOADERS.items():
        given = «"dict(loader.DEFAULTS)" if unset == "default" else "{}"»
        for name in loader.FILES:
            given |= loader.read(Path(folder, name))
        if (key := KEYS[setting][program]) in given:
            values[program] = ours(setting, program, given[key])
    return values


def _wanted(values):
    held = list(values.values())
«% if authority == "majority" %»
    return max(held, key=held.count)
«% else %»
    return values.get(«authority|py», held[0])
«% endif %»


def _in_line(setting, found, wanted):
    if found is None:
        return «unset != "must_be_set"»
    if setting == "delay":
        return «{"exact": "found == wanted", "either_way": "abs(found - wanted) <= %d" % slack_ms, "longer_only": "0 <= found - wanted <= %d" % slack_ms}[delay]»
    if setting == "name":
        return «{"exact": "found == wanted", "any_case": "found.casefold() == wanted.casefold()", "eight_capitals": "found[:8].upper() == wanted[:8].upper()"}[names]»
    if setting == "feeds":
        return «{"in_order": "found == wanted", "any_order": "sorted(found) == sorted(wanted)", "first_only": "found[:1] == wanted[:1]"}[feeds]»
    return found == wanted


def survey(folder, today):
    """`today` is a date."""
    waived = {
        (waiver.setting, waiver.program)
        for waiver in read_waivers(folder)
        if (today - waiver.until).days <= «{"through_the_day": 0, "until_the_day": -1, "week_of_grace": 7}[waivers]»
    }
    findings = []
    for setting in sorted(KEYS):
        if not (values := _values(folder, setting)):
            continue
        wanted = _wanted(values)
        for program in sorted(LOADERS):
            found = values.get(program)
            if (setting, program) not in waived and not _in_line(setting, found, wanted):
                findings.append(Finding(setting, program, found, wanted))
    return findings
«% endblock %»
