#ifndef TEXTS_H
#define TEXTS_H

struct text {
    const char *locale;
    const char *key;
    const char *pattern;
};

/* Generated. The last row is all null. */
extern const struct text TEXTS[];

#endif
