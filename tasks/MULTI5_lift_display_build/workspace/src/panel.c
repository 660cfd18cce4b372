#include <stdio.h>

#include "display.h"

int main(void)
{
    char locale[16], key[64], line[DISPLAY_WIDTH + 1];
    int floor;
    while (scanf("%15s %63s %d", locale, key, &floor) == 3) {
        if (display_line(locale, key, floor, line) == 0)
            printf("|%s|\n", line);
        else
            puts("no such text");
    }
    return 0;
}
