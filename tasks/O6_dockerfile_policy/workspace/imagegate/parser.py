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
«% block fields %»
«% endblock %»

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


«% block parse %»
def parse(text):
    instructions = []
    for number, line in enumerate(text.replace("\\\n", " ").splitlines(), 1):
        line = line.partition("#")[0].strip()
        if line:
            instructions.append(_instruction(number, line))
    return _with_a_stage(instructions)
«% endblock %»


def _instruction(number, line, *more):
    keyword, _, rest = line.replace("\t", " ").partition(" ")
    if keyword.upper() not in KEYWORDS:
        raise DockerfileError(f"line {number}: unknown instruction {keyword}")
    return Instruction(number, keyword.upper(), rest.strip(), *more)


def _with_a_stage(instructions):
    if all(instruction.keyword != "FROM" for instruction in instructions):
        raise DockerfileError("there is no FROM")
    return instructions
