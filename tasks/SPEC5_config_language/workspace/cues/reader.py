from cues.lexer import statements
from cues.model import CHANNELS, Cue

NAMED_LEVELS = {"full": 100, "out": 0}


«% block reader %»
def read_show(text):
    cues = []
    for words in statements(text):
        if words.accept("cue"):
            cues.append(_heading(words, cues))
        elif not cues:
            raise words.error("a level comes before any cue")
        else:
            channel = _channel(words)
            words.require("@")
            if level := _level(words, words.take()):
                cues[-1].levels[channel] = level
        words.end()
    return cues


def _heading(words, earlier):
    cue = _number_and_label(words, earlier)
    if words.accept("fade"):
        cue.fade = words.number()
    return cue
«% endblock %»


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
