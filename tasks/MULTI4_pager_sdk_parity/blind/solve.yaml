format_version: 1
label: model-labelled
seed: 0
rules:
  unit: utf8_bytes
  cut: space_or_hyphen
  newlines: kept
  overflow: keep_ends
  tags: letters
executable: []
patch:
  go/split.go: "package pager\n\nimport (\n\t\"regexp\"\n\t\"strings\"\n)\n\nvar white\
    \ = regexp.MustCompile(`[ \\t\\r\\n]+`)\n\nfunc cut(text string, size int) int\
    \ {\n\tfor i := size; i > 0; i-- {\n\t\tif text[i] == ' ' || text[i-1] == '-'\
    \ {\n\t\t\treturn i\n\t\t}\n\t}\n\tfor size > 1 && text[size]&0xC0 == 0x80 {\n\
    \t\tsize--\n\t}\n\treturn size\n}\n\n// Split cuts a message into the parts that\
    \ a pager can show.\nfunc Split(text string, limits Limits) ([]Part, error) {\n\
    \tif err := limits.check(); err != nil {\n\t\treturn nil, err\n\t}\n\ttext = strings.Trim(white.ReplaceAllStringFunc(text,\
    \ func(run string) string {\n\t\tif strings.Contains(run, \"\\n\") {\n\t\t\treturn\
    \ \"\\n\"\n\t\t}\n\t\treturn \" \"\n\t}), \" \\n\")\n\tif text == \"\" {\n\t\t\
    return nil, ErrEmpty\n\t}\n\tvar parts []Part\n\tfor len(text) > limits.Size {\n\
    \t\ti := cut(text, limits.Size)\n\t\tif len(parts) < limits.Parts-1 {\n\t\t\t\
    parts = append(parts, Part{Text: strings.Trim(text[:i], \" \\n\")})\n\t\t}\n\t\
    \ttext = strings.Trim(text[i:], \" \\n\")\n\t}\n\tparts = append(parts, Part{Text:\
    \ text})\n\tfor i := range parts {\n\t\tparts[i].Tag = string(rune('A' + i))\n\
    \t}\n\tparts[len(parts)-1].Tag += \".\"\n\treturn parts, nil\n}\n"
  python/pager/splitting.py: |
    import re

    from .limits import EmptyMessage, Part


    def _cut(rest, size):
        for i in range(size, 0, -1):
            if rest[i] == 32 or rest[i - 1] == 45:
                return i
        while rest[size] & 0xC0 == 0x80:
            size -= 1
        return size


    def split(text, limits):
        """Cuts a message into the parts that a pager can show."""
        limits.check()
        rest = re.sub(r"[ \t\r\n]+", lambda m: "\n" if "\n" in m[0] else " ", text).strip(" \n").encode()
        if not rest:
            raise EmptyMessage
        pages = []
        while len(rest) > limits.size:
            i = _cut(rest, limits.size)
            pages.append(rest[:i].strip(b" \n"))
            rest = rest[i:].strip(b" \n")
        pages = [*pages[: limits.parts - 1], rest]
        return [Part(chr(65 + i) + "." * (i == len(pages) - 1), p.decode()) for i, p in enumerate(pages)]
