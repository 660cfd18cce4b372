#include <stdio.h>

#include "race.h"

int main(int argc, char **argv)
{
    struct course course;
    if (argc != 2 || !parse_course(argv[1], &course)) {
        fputs("usage: readout 'CODE CODE ...' < cards\n", stderr);
        return 2;
    }
    char line[2048];
    int unreadable = 0;
    for (int number = 1; fgets(line, sizeof line, stdin); number++) {
        struct card card;
        if (!parse_card(line, &card)) {
            /* The queue at the van must keep moving. */
            fprintf(stderr, "line %d: read this card again\n", number);
            unreadable = 1;
            continue;
        }
        struct run run = judge(&course, &card);
        printf("%d %s %d\n", card.bib, run.status, run.seconds);
    }
    return unreadable;
}
