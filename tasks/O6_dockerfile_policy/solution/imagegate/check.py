«% extends "workspace/imagegate/check.py" %»
«% block imports %»
import re
«% endblock %»
«% block check %»
SENSITIVE = {"PASSWORD", "SECRET", "TOKEN", "KEY"}
WAIVER = re.compile(r"#\s*gate: allow (\w+)«"\\s+" ~ desk ~ "-\\d+\\b" if waiver == "with_ticket" else ""»")


class Stage:
    def __init__(self, start, defaults, earlier):
        written, *naming = start.arguments
        self.image = re.sub(r"\$\{?(\w+)\}?", lambda m: defaults.get(m[1]) or "", written)
        self.earlier = earlier
        self.parent = self.find(self.image)
        self.name = naming[1].lower() if naming else None
        self.instructions = [start]

    def find(self, name):
        return next((s for n, s in enumerate(self.earlier) if name.lower() in (s.name, str(n))), None)

    def lineage(self):
        return [*(self.parent.lineage() if self.parent else []), self]

    def needs(self):
        copied = [self.find(i.flags.get("from", "")) for i in self.instructions if i.keyword == "COPY"]
        return {self}.union(*(stage.needs() for stage in (self.parent, *copied) if stage))


def check(text):
    defaults, stages = {}, []
    for instruction in parse(text):
        if instruction.keyword == "FROM":
            stages.append(Stage(instruction, defaults, stages[:]))
        elif stages:
            stages[-1].instructions.append(instruction)
        elif instruction.keyword == "ARG":
            defaults |= instruction.variables
    checked = «{"all_stages": "stages", "used_stages": "stages[-1].needs()", "shipped_stages": "stages[-1].lineage()"}[reach]»
    found = {finding for stage in checked for finding in _in_stage(stage)} | set(_user(stages[-1]))
    return sorted(found - {finding for stage in stages for finding in _waived(stage)})


def _in_stage(stage):
    if not (stage.parent or stage.image == "scratch" or _is_pinned(stage.image)):
        yield Finding(stage.instructions[0].line, "BASE")
    for instruction in stage.instructions:
        if instruction.keyword in «'("ENV",)' if secrets == "env_only" else '("ENV", "ARG")'»:
            for name, value in instruction.variables.items():
                if SENSITIVE & set(name.upper().split("_"))«' and value and value[0] != "$"' if secrets == "with_value" else ""»:
                    yield Finding(instruction.line, "SECRET")
        if instruction.keyword == "ADD"«"" if add == "never" else " and not _may_add(instruction)"»:
            yield Finding(instruction.line, "ADD")


«% if add != "never" %»
def _may_add(instruction):
    sources = instruction.arguments[:-1]
«% if add == "archives" %»
    return all(re.fullmatch(r"(?!https?://).*\.(tar|tar\.gz|tgz)", source) for source in sources)
«% else %»
    return "checksum" in instruction.flags and all(s.startswith("https://") for s in sources)
«% endif %»


«% endif %»
def _is_pinned(image):
    name, _, digest = image.partition("@")
    tag = name.rpartition("/")[2].partition(":")[2]
    return «{"any_tag": 'digest or tag not in ("", "latest")', "digest": "digest", "full_version": 're.match(r"[0-9]+[.][0-9]+[.][0-9]+", tag)'}[pinned]»


def _user(image):
    users = [i for stage in image.lineage() for i in stage.instructions if i.keyword == "USER"]
    if not users:
        yield Finding(image.instructions[0].line, "USER")
        return
    name = users[-1].rest.partition(":")[0]
    if «{"not_root": 'name in ("root", "0")', "numeric": "not name.isdigit() or int(name) == 0", "high_uid": "not name.isdigit() or int(name) < " ~ min_uid}[user]»:
        yield Finding(users[-1].line, "USER")


def _waived(stage):
    for at, instruction in enumerate(stage.instructions):
        for match in filter(None, map(WAIVER.match, instruction.comments)):
            for covered in stage.instructions[at:«"" if waiver == "rest_of_stage" else "at + 1"»]:
                yield Finding(covered.line, match[1])
«% endblock %»
