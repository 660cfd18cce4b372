import re
from html.parser import HTMLParser

SPOKEN = {"Cllr": "Councillor", "Rd": "Road", "Rev": "Reverend", "approx": "about"}
SILENT = {"script", "style", "nav", "aside", "figure"}


class _Paragraphs(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []
        self._silent = 0
        self._open = False

    def handle_starttag(self, tag, attrs):
        self._silent += tag in SILENT
        if tag in ("h1", "p") and not self._silent:
            self.found.append("")
            self._open = True

    def handle_endtag(self, tag):
        self._silent -= tag in SILENT
        self._open = self._open and tag not in ("h1", "p")

    def handle_data(self, data):
        if self._open and not self._silent:
            self.found[-1] += data


def script(html):
    """The headline and paragraphs, with abbreviations written out."""
    parser = _Paragraphs()
    parser.feed(html)
    pattern = re.compile(rf"\b({'|'.join(SPOKEN)})\b")
    spoken = (pattern.sub(lambda match: SPOKEN[match[1]], text) for text in parser.found)
    return [" ".join(text.split()) for text in spoken if text.strip()]
