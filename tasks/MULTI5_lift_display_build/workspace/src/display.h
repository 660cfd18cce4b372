#ifndef DISPLAY_H
#define DISPLAY_H

#define DISPLAY_WIDTH «width»

/* Writes the line to show, with a closing NUL and no padding.
   Returns 0, or -1 if there is no such text. */
int display_line(const char *locale, const char *key, int floor, char out[DISPLAY_WIDTH + 1]);

#endif
