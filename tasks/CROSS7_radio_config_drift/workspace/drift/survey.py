from pathlib import Path

from drift.shared import KEYS, LOADERS, Finding
from drift.units import ours
from drift.waivers import read_waivers


«% block survey %»
def survey(folder, today):
    """`today` is a date."""
    waived = {waiver.setting for waiver in read_waivers(folder)}
    findings = []
    for setting, keys in KEYS.items():
        values = {}
        for program, loader in LOADERS.items():
            given = loader.read(Path(folder, loader.FILES[0]))
            if keys[program] in given:
                values[program] = ours(setting, program, given[keys[program]])
        commonest = max(values.values(), key=list(values.values()).count, default=None)
        for program, value in values.items():
            if value != commonest and setting not in waived:
                findings.append(Finding(setting, program, value, commonest))
    return findings
«% endblock %»
