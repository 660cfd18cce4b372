format_version: 1
label: model-labelled
seed: 2
rules:
  gaps: parent_then_english
  drafts: shipped_unless_safety
  glyphs: base_letter
  too_wide: cut_with_dot
  basement: ground_is_one
executable: []
patch:
  Makefile: "CFLAGS = -std=c11 -Wall -Isrc\nSOURCES = src/panel.c src/display.c build/texts.c\n\
    \nbuild/panel: $(SOURCES) src/display.h src/texts.h\n\t$(CC) $(CFLAGS) -o $@ $(SOURCES)\n\
    \nbuild/texts.c: tools/gentexts.py tools/catalogue.py texts $(wildcard texts/*.txt)\n\
    \tmkdir -p build\n\tpython3 -B tools/gentexts.py texts > $@\n\ntest: build/panel\n\
    \tsh tests/run.sh\n\nclean:\n\trm -rf build\n\n.PHONY: test clean\n.DELETE_ON_ERROR:\n"
  src/display.c: |
    #include "display.h"

    #include <stdio.h>
    #include <string.h>

    #include "texts.h"

    static const char SLOT[] = "{floor}";

    static const char *find(const char *locale, const char *key)
    {
        for (const struct text *row = TEXTS; row->key; row++)
            if (!strcmp(row->locale, locale) && !strcmp(row->key, key))
                return row->pattern;
        return NULL;
    }

    int display_line(const char *locale, const char *key, int floor, char out[DISPLAY_WIDTH + 1])
    {
        const char *pattern = find(locale, key);
        if (!pattern)
            return -1;
        char line[DISPLAY_WIDTH + 32];
        size_t n = 0;
        while (*pattern && n <= DISPLAY_WIDTH) {
            if (!strncmp(pattern, SLOT, sizeof SLOT - 1)) {
                n += snprintf(line + n, sizeof line - n, "%lld", floor + (long long)(floor >= 0));
                pattern += sizeof SLOT - 1;
            } else {
                line[n++] = *pattern++;
            }
        }
        if (n > DISPLAY_WIDTH) {
            n = DISPLAY_WIDTH;
            line[n - 1] = '.';
        }
        memcpy(out, line, n);
        out[n] = 0;
        return 0;
    }
  tools/gentexts.py: |
    """Prints the C table of texts for a folder of catalogues."""

    import re
    import sys
    import unicodedata

    from catalogue import CatalogueError, read_all


    def literal(text):
        return '"' + re.sub(r'["\\?]', r"\\\g<0>", text) + '"'


    def plain(char):
        if " " <= char <= "~":
            return char
        base = unicodedata.normalize("NFD", char)[0]
        return base if base.isascii() and base.isalpha() else "?"


    def rows(catalogues):
        for locale in catalogues:
            for key in catalogues["en"]:
                for name in (locale, locale.rpartition("-")[0], "en"):
                    entry = catalogues.get(name, {}).get(key)
                    if entry and not (entry.draft and key.startswith("safety.")):
                        yield locale, key, "".join(map(plain, entry.text))
                        break


    def source(catalogues):
        lines = ["/* Generated from texts/. Do not edit. */", '#include "texts.h"', ""]
        lines.append("const struct text TEXTS[] = {")
        lines += [f"    {{{', '.join(map(literal, row))}}}," for row in rows(catalogues)]
        lines += ["    {0, 0, 0},", "};"]
        return "\n".join(lines)


    if __name__ == "__main__":
        try:
            print(source(read_all(sys.argv[1])))
        except CatalogueError as error:
            sys.exit(str(error))
