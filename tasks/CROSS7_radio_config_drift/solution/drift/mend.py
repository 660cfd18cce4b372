from pathlib import Path

from drift.editing import edit
from drift.shared import KEYS, LOADERS
from drift.survey import survey
from drift.units import theirs


def mend(folder, today):
    findings = survey(folder, today)
    for finding in findings:
        loader, key = LOADERS[finding.program], KEYS[finding.setting][finding.program]
        base, local = (Path(folder, name) for name in loader.FILES)
        value = theirs(finding.setting, finding.program, finding.wanted)
        edit(«{"where_it_is": "local if key in loader.read(local) else base", "local": "local", "base": "base"}[write_to]», key, value)
«% if write_to == "base" %»
        if key in loader.read(local):
            edit(local, key, None)
«% endif %»
    return findings
