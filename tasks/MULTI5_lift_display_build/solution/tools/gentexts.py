«% extends "workspace/tools/gentexts.py" %»
«% block rows %»
def literal(text):
    return '"' + "".join("\\" + char if char in '\\"?' else char for char in text) + '"'


def glyph(char):
«% if glyphs == "base_letter" %»
    from unicodedata import normalize

    if char.isalpha():
        char = normalize("NFD", char)[0]
«% endif %»
    if " " <= char <= "~":
        return char
    «'raise CatalogueError(f"the display has no {char!a}")' if glyphs == "stop_build" else 'return "?"'»


def text_for(catalogues, locale, key):
    for name in «'(locale, locale.partition("-")[0], "en")' if gaps == "parent_then_english" else '(locale, "en")' if gaps == "english" else "[locale]"»:
        entry = catalogues.get(name, {}).get(key)
        if entry«{"left_out": " and not entry.draft", "shipped": "", "shipped_unless_safety": ' and not (entry.draft and key.startswith("safety."))'}[drafts]»:
            return entry.text
    return key


def rows(catalogues):
    for locale in catalogues:
        for key in catalogues["en"]:
            yield locale, key, "".join(map(glyph, text_for(catalogues, locale, key)))
«% endblock %»
