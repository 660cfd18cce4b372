«% extends "workspace/src/display.c" %»
«% block line %»
    char name[16], line[256];
«% if basement == "b_prefix" %»
    snprintf(name, sizeof name, floor < 0 ? "B%d" : floor ? "%d" : "G", floor < 0 ? -floor : floor);
«% else %»
    snprintf(name, sizeof name, "%d", floor«" + (floor >= 0)" if basement == "ground_is_one" else ""»);
«% endif %»
    size_t length = 0;
    while (*pattern && length < sizeof line - sizeof name) {
        if (strncmp(pattern, SLOT, strlen(SLOT))) {
            line[length++] = *pattern++;
        } else {
            length += sprintf(line + length, "%s", name);
            pattern += strlen(SLOT);
        }
    }
«% if too_wide == "drop_vowels" %»
    for (size_t at = length; at-- && length > DISPLAY_WIDTH;)
        if (strchr("aeiou", line[at]))
            memmove(line + at, line + at + 1, --length - at);
«% elif too_wide == "cut_with_dot" %»
    if (length > DISPLAY_WIDTH)
        line[DISPLAY_WIDTH - 1] = '.';
«% endif %»
    snprintf(out, DISPLAY_WIDTH + 1, "%.*s", (int)length, line);
«% endblock %»
