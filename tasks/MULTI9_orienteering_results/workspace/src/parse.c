#include <stdlib.h>
#include <string.h>

#include "race.h"

static const char GAPS[] = " \r\n";

/* Reads a number, and returns what follows it, or NULL. */
static const char *number(const char *text, int *value)
{
    char *end;
    if (!text || *text < '0' || *text > '9')
        return NULL;
    long read = strtol(text, &end, 10);
    *value = (int)read;
    return read < 1000000 ? end : NULL;
}

static int whole(const char *word, int *value)
{
    const char *rest = number(word, value);
    return rest && !*rest;
}

static int optional(const char *word, int *time)
{
    *time = NO_TIME;
    return (word && !strcmp(word, "-")) || whole(word, time);
}

int parse_course(char *text, struct course *course)
{
    course->count = 0;
    for (char *word = strtok(text, GAPS); word; word = strtok(NULL, GAPS)) {
        if (course->count == MOST_CONTROLS)
            return 0;
        struct control *control = &course->controls[course->count++];
        const char *rest = number(word, &control->code);
        if (!rest || (*rest && strcmp(rest, "*")))
            return 0;
        control->starred = *rest == '*';
    }
    return course->count > 0;
}

int parse_card(char *text, struct card *card)
{
    card->count = 0;
    if (!whole(strtok(text, GAPS), &card->bib) || !whole(strtok(NULL, GAPS), &card->allotted) ||
        !optional(strtok(NULL, GAPS), &card->start) || !optional(strtok(NULL, GAPS), &card->finish))
        return 0;
    for (char *word; (word = strtok(NULL, GAPS));) {
        if (card->count == MOST_PUNCHES)
            return 0;
        struct punch *punch = &card->punches[card->count++];
        const char *rest = number(word, &punch->code);
        if (!rest || *rest != '@' || !whole(rest + 1, &punch->time))
            return 0;
    }
    return 1;
}
