import re

OLD_LETTERS = str.maketrans({"ſ": "s", "ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff"})


def tidy(text):
    """Rejoins words that were broken over lines, and keeps only the breaks between paragraphs."""
    text = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text.translate(OLD_LETTERS))
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text))
    return "\n".join(filter(None, paragraphs))
