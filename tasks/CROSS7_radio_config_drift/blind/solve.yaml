format_version: 1
label: model-labelled
seed: 2
rules:
  authority: transmitter
  unset: default
  delay: longer_only
  names: any_case
  feeds: in_order
  waivers: until_the_day
  write_to: base
executable: []
patch:
  drift/mend.py: |
    from pathlib import Path

    from drift.editing import edit
    from drift.shared import KEYS, LOADERS
    from drift.survey import survey
    from drift.units import theirs


    def mend(folder, today):
        findings = survey(folder, today)
        for f in findings:
            loader, key = LOADERS[f.program], KEYS[f.setting][f.program]
            base, local = (Path(folder, name) for name in loader.FILES)
            edit(base, key, theirs(f.setting, f.program, f.wanted))
            if key in loader.read(local):
                edit(local, key, None)
        return findings
  drift/survey.py: |
    from pathlib import Path

    from drift.shared import KEYS, LOADERS, Finding
    from drift.units import ours
    from drift.waivers import read_waivers


    def _in_line(setting, value, wanted):
        if setting == "delay":
            return 0 <= value - wanted <= 20
        return value.casefold() == wanted.casefold() if setting == "name" else value == wanted


    def survey(folder, today):
        """`today` is a date."""
        waived = {(w.setting, w.program) for w in read_waivers(folder) if today < w.until}
        given = {}
        for program, loader in LOADERS.items():
            base, local = (loader.read(Path(folder, name)) for name in loader.FILES)
            given[program] = loader.DEFAULTS | base | local
        findings = []
        for setting, keys in sorted(KEYS.items()):
            values = {p: ours(setting, p, given[p][key]) for p, key in sorted(keys.items())}
            wanted = values["transmitter"]
            for program, value in values.items():
                if (setting, program) not in waived and not _in_line(setting, value, wanted):
                    findings.append(Finding(setting, program, value, wanted))
        return findings
  drift/units.py: |
    """Between each program's form of a value and ours."""


    def ours(setting, program, value):
        if program == "transmitter":
            return value == "stereo" if setting == "stereo" else value
        playout = program == "playout"
        match setting:
            case "sample_rate" | "delay":
                return round(float(value) * 1000) if playout else int(value)
            case "stereo":
                return value.lower() in ("1", "yes", "true", "on") if playout else value == "2"
            case "feeds":
                return [feed.strip() for feed in value.split(",")] if playout else value.split()
        return value


    def theirs(setting, program, value):
        if setting == "stereo":
            return {"playout": ("no", "yes"), "encoder": ("1", "2"), "transmitter": ("mono", "stereo")}[program][value]
        if program == "transmitter" or setting == "name":
            return value
        if setting == "feeds":
            return (", " if program == "playout" else " ").join(value)
        return str(value / 1000 if program == "playout" else value)
