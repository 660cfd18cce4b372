#ifndef RACE_H
#define RACE_H

#define MOST_CONTROLS 32
#define MOST_PUNCHES 64
#define NO_TIME (-1)

struct control {
    int code;
    int starred;
};

struct course {
    int count;
    struct control controls[MOST_CONTROLS];
};

struct punch {
    int code;
    int time;
};

struct card {
    int bib, allotted, start, finish;
    int count;
    struct punch punches[MOST_PUNCHES];
};

struct run {
    const char *status;
    int seconds;
};

/* Each cuts its text up, and returns 0 if it cannot be read. */
int parse_course(char *text, struct course *course);
int parse_card(char *text, struct card *card);

struct run judge(const struct course *course, const struct card *card);

#endif
