format_version: 1
label: model-labelled
seed: 0
rules:
  pinned: full_version
  user: numeric
  reach: all_stages
  secrets: env_only
  add: checksummed
  waiver: with_ticket
executable: []
patch:
  imagegate/check.py: |
    import re
    from typing import NamedTuple

    from imagegate.parser import parse


    class Finding(NamedTuple):
        line: int
        code: str


    def check(text):
        return sorted({
            Finding(i.line, code)
            for i, code in _faults(parse(text))
            if not any(re.match(rf"#\s*gate:\s*allow\s+{code}\s+SYS-\d+\b", c) for c in i.comments)
        })


    def _faults(instructions):
        args, stages, start, stage = {}, {}, None, None
        for i in instructions:
            if i.keyword == "FROM":
                words = i.arguments
                image = re.sub(r"\$\{(\w+)\}|\$(\w+)", lambda m: args.get(m[1] or m[2]) or "", words[0])
                parent = stages.get(image.lower())
                tag = image.partition("@")[0].rpartition("/")[2].partition(":")[2]
                if parent is None and image.lower() != "scratch" and not re.match(r"\d+\.\d+\.\d+", tag):
                    yield i, "BASE"
                start, stage = i, dict(parent or {})
                if len(words) > 2 and words[1].upper() == "AS":
                    stages[words[2].lower()] = stage
            elif start is None:
                if i.keyword == "ARG":
                    args.update(i.variables)
            elif i.keyword == "USER":
                stage["user"] = i
            elif i.keyword == "ENV":
                if any({"PASSWORD", "SECRET", "TOKEN", "KEY"} & set(n.upper().split("_")) for n in i.variables):
                    yield i, "SECRET"
            elif i.keyword == "ADD":
                if "checksum" not in i.flags or not all(s.startswith("https://") for s in i.arguments[:-1]):
                    yield i, "ADD"
        user = stage.get("user")
        if not user or not re.fullmatch(r"0*[1-9][0-9]*", user.arguments[0].partition(":")[0]):
            yield user or start, "USER"
  imagegate/parser.py: |
    import json
    import shlex
    from dataclasses import dataclass

    KEYWORDS = set(
        "ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL MAINTAINER ONBUILD RUN SHELL "
        "STOPSIGNAL USER VOLUME WORKDIR".split()
    )


    class DockerfileError(ValueError):
        pass


    @dataclass(frozen=True)
    class Instruction:
        line: int
        keyword: str
        rest: str
        comments: tuple = ()

        @property
        def flags(self):
            """The leading --name=value words, as a dict."""
            return self._split()[0]

        @property
        def arguments(self):
            """The words after the flags, from either the shell form or the JSON form."""
            text = self._split()[1]
            try:
                return json.loads(text) if text.startswith("[") else shlex.split(text)
            except ValueError as error:
                raise DockerfileError(f"line {self.line}: {error}") from error

        @property
        def variables(self):
            """What an ENV or ARG sets. The value is None for an ARG with no default."""
            words = self.arguments
            if self.keyword == "ENV" and "=" not in words[0]:
                return {words[0]: " ".join(words[1:])}
            pairs = (word.partition("=") for word in words)
            return {name: value if equals else None for name, equals, value in pairs}

        def _split(self):
            flags, text = {}, self.rest
            while text.startswith("--"):
                word, _, text = text.partition(" ")
                name, _, value = word[2:].partition("=")
                flags[name], text = value, text.lstrip()
            return flags, text


    def parse(text):
        instructions, comments, start, pending = [], [], None, ""
        for number, raw in enumerate(text.splitlines(), 1):
            line = raw.strip()
            if not line or line.startswith("#"):
                if start is None:
                    comments = [*comments, line] if line else []
                continue
            start = start or number
            pending += line.removesuffix("\\") + " "
            if not line.endswith("\\"):
                instructions.append(_instruction(start, pending.strip(), tuple(comments)))
                comments, start, pending = [], None, ""
        if start:
            instructions.append(_instruction(start, pending.strip(), tuple(comments)))
        return _with_a_stage(instructions)


    def _instruction(number, line, *more):
        keyword, _, rest = line.replace("\t", " ").partition(" ")
        if keyword.upper() not in KEYWORDS:
            raise DockerfileError(f"line {number}: unknown instruction {keyword}")
        return Instruction(number, keyword.upper(), rest.strip(), *more)


    def _with_a_stage(instructions):
        if all(instruction.keyword != "FROM" for instruction in instructions):
            raise DockerfileError("there is no FROM")
        return instructions
