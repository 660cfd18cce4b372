/* What the firmware calls. Times are whole seconds, and never go back. */
#ifndef SPOOL_H
#define SPOOL_H

enum { GRACE_SECONDS = «grace», FAN_RUN_ON_SECONDS = «run_on», LONGEST_JOB_SECONDS = 3600 };

enum spool_answer { SPOOL_QUEUED, SPOOL_INVALID, SPOOL_FULL, SPOOL_CLOSED, SPOOL_SAVED };
enum spool_signal { SPOOL_STOP, SPOOL_RELOAD };

/* The head goes over a job's path `passes` times. */
struct job {
    int id;
    int passes;
    int pass_seconds;
};

enum spool_answer spool_submit(struct job job, long now);
void spool_signal(enum spool_signal signal, long now);

/* Once in each second. */
void spool_tick(long now);

#endif
