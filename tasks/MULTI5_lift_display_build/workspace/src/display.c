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
«% block line %»
    const char *slot = strstr(pattern, SLOT);
    if (slot)
        snprintf(out, DISPLAY_WIDTH, "%.*s%d", (int)(slot - pattern), pattern, floor);
    else
        snprintf(out, DISPLAY_WIDTH, "%s", pattern);
«% endblock %»
    return 0;
}
