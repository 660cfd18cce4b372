class TranslationError(Exception):
    pass


class TextError(TranslationError):
    """`offset` counts UTF-8 bytes from 0, to the start of the character at fault."""

    def __init__(self, message, offset):
        super().__init__(message)
        self.offset = offset


class UnknownCharacter(TextError):
    pass


class PrivateUseCharacter(UnknownCharacter):
    """Usually a symbol font, pasted from a word processor."""


class UnclosedMaths(TextError):
    pass


class TableMissing(TranslationError):
    pass


class PassFailed(TranslationError):
    """Wraps whatever stopped one pass over the text."""
