format_version: 1
label: model-labelled
seed: 0
rules:
  twice: highest
  parents: later
  relative: points
  backwards: swapped
  groups: extends
  fade: previous
executable: []
patch:
  cues/lexer.py: |
    import re

    from cues.model import CueError

    _TOKEN = re.compile(r'"[^"]*"|#.*|[^\s"#]+|"')


    class Words:
        """The words of one line, taken from the left. A label is one word, with its quotes."""

        def __init__(self, line, text):
            self.line = line
            self._words = [word for word in _TOKEN.findall(text) if not word.startswith("#")]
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
  cues/reader.py: |
    import re

    from cues.lexer import statements
    from cues.model import CHANNELS, Cue

    NAMED_LEVELS = {"full": 100, "out": 0}


    def read_show(text):
        cues, groups = [], {}
        for words in statements(text):
            if words.accept("cue"):
                cues.append(_heading(words, cues))
                inherited, given = dict(cues[-1].levels), {}
            elif words.accept("group"):
                name = words.take()
                if not re.fullmatch(r"[^\W\d_]\w*", name):
                    raise words.error(f"{name} is not a name")
                words.require("=")
                groups[name] = groups.get(name, set()) | _selection(words, groups)
            elif not cues:
                raise words.error("a level comes before any cue")
            else:
                channels = _selection(words, groups)
                words.require("@")
                word = words.take()
                relative = re.fullmatch(r"[+-]\d+", word)
                level = _level(words, word[1:] if relative else word)
                for n in channels:
                    result = min(100, inherited.get(n, 0) + int(word)) if relative else level
                    given[n] = max(given.get(n, 0), result)
                cues[-1].levels = {n: v for n, v in (inherited | given).items() if v}
            words.end()
        return cues


    def _selection(words, groups):
        found = _term(words, groups)
        while words.peek() in ("+", "-"):
            found = found | _term(words, groups) if words.take() == "+" else found - _term(words, groups)
        return found


    def _term(words, groups):
        if words.peek() in groups:
            return groups[words.take()]
        a = _channel(words)
        b = _channel(words) if words.accept("thru") else a
        return set(range(min(a, b), max(a, b) + 1))


    def _heading(words, earlier):
        cue = _number_and_label(words, earlier)
        if words.accept("from"):
            parents = {c.number: c for c in earlier}
            while True:
                if (number := words.number()) not in parents:
                    raise words.error(f"no earlier cue {number:g}")
                cue.levels.update(parents[number].levels)
                if words.peek() in ("", "fade"):
                    break
        if words.accept("fade"):
            cue.fade = words.number()
        elif earlier:
            cue.fade = earlier[-1].fade
        return cue


    def _number_and_label(words, earlier):
        cue = Cue(words.number())
        if earlier and cue.number <= earlier[-1].number:
            raise words.error("cue numbers must rise")
        if words.peek().startswith('"'):
            cue.label = words.take()[1:-1]
        return cue


    def _channel(words):
        word = words.take()
        if not (word.isdecimal() and 1 <= int(word) <= CHANNELS):
            raise words.error(f"{word} is not a channel")
        return int(word)


    def _level(words, word):
        if word in NAMED_LEVELS:
            return NAMED_LEVELS[word]
        if not (word.isdecimal() and int(word) <= 100):
            raise words.error(f"{word} is not a level")
        return int(word)
