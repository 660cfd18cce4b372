import re

from cues.model import CueError

«% block token %»
_TOKEN = re.compile(r'"[^"]*"|[^\s"]+|"')
«% endblock %»


class Words:
    """The words of one line, taken from the left. A label is one word, with its quotes."""

    def __init__(self, line, text):
        self.line = line
«% block words %»
        self._words = _TOKEN.findall(text.partition("#")[0])
«% endblock %»
        if '"' in self._words:
            raise self.error("a label is not closed")

    def error(self, message):
        return CueError(self.line, message)

    def peek(self):
        return self._words[0] if self._words else ""

    def take(self):
        if not self._words:
            raise self.error("the line ends too soon")
        return self._words.pop(0)

    def accept(self, word):
        return self.peek() == word and bool(self.take())

    def require(self, word):
        if not self.accept(word):
            raise self.error(f"expected {word}")

    def number(self):
        if not re.fullmatch(r"\d+(\.\d+)?", self.peek()):
            raise self.error("expected a number")
        return float(self.take())

    def end(self):
        if self._words:
            raise self.error(f"unexpected {self.peek()}")


def statements(text):
    lines = (Words(number, line) for number, line in enumerate(text.splitlines(), 1))
    return [words for words in lines if words.peek()]
