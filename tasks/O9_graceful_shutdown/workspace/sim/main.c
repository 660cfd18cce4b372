/* Plays a script against the spooler, and prints what the machine is told. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "machine.h"
#include "spool.h"

enum { SECONDS_AFTER_SCRIPT = 7200 };
static const char *const ANSWERS[] = {"queued", "invalid", "full", "closed", "saved"};
static long now;

void machine_laser_on(int job_id) { printf("%ld laser on %d\n", now, job_id); }
void machine_laser_off(void) { printf("%ld laser off\n", now); }
void machine_fan(int on) { printf("%ld fan %s\n", now, on ? "on" : "off"); }
void machine_park(void) { printf("%ld park\n", now); }
void machine_reload(void) { printf("%ld reload\n", now); }

void machine_save(int job_id, int passes, int pass_seconds) {
    printf("%ld save %d %d %d\n", now, job_id, passes, pass_seconds);
}

void machine_exit(int code) {
    printf("%ld exit %d\n", now, code);
    exit(0);
}

static void run_until(long second) {
    for (; now < second; now++)
        spool_tick(now);
}

static int play(const char *line) {
    long second;
    char verb[16];
    struct job job;
    int fields = sscanf(line, "%ld %15s %d %d %d", &second, verb, &job.id, &job.passes, &job.pass_seconds);
    if (fields < 2 || second < now)
        return 0;
    run_until(second);
    if (!strcmp(verb, "submit") && fields == 5)
        printf("%ld answer %d %s\n", now, job.id, ANSWERS[spool_submit(job, now)]);
    else if (!strcmp(verb, "stop"))
        spool_signal(SPOOL_STOP, now);
    else if (!strcmp(verb, "reload"))
        spool_signal(SPOOL_RELOAD, now);
    else
        return 0;
    return 1;
}

int main(void) {
    char line[128];
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] != '#' && line[0] != '\n' && !play(line)) {
            fprintf(stderr, "cutsim: cannot play: %s", line);
            return 2;
        }
    }
    run_until(now + SECONDS_AFTER_SCRIPT);
    return 0;
}
