format_version: 1
label: model-labelled
seed: 1
rules:
  arrivals: saved_at_first
  waiting: any_that_fit
  overrun: last_pass
  second_signal: ignored
  fan: until_deadline
  exit_code: saved
executable: []
patch:
  src/spool.c: |
    #include "spool.h"

    #include "machine.h"
    #include "queue.h"

    static struct queue waiting;
    static struct job on_bed;
    static int is_cutting, is_fan_on, wants_reload;
    static long started_at, fan_until;

    static long length_of(struct job job) {
        return (long)job.passes * job.pass_seconds;
    }

    static int is_valid(struct job job) {
        return job.passes > 0 && job.pass_seconds > 0 && length_of(job) <= LONGEST_JOB_SECONDS;
    }

    static void start(struct job job, long now) {
        if (!is_fan_on)
            machine_fan(is_fan_on = 1);
        on_bed = job;
        started_at = now;
        is_cutting = 1;
        machine_laser_on(job.id);
    }

    static void laser_off(long now) {
        machine_laser_off();
        is_cutting = 0;
        fan_until = now + FAN_RUN_ON_SECONDS;
    }

    static int is_stopping, was_interrupted, is_parked, has_saved, has_exited;
    static long deadline;

    static void save(struct job job) {
        machine_save(job.id, job.passes, job.pass_seconds);
        has_saved = 1;
    }

    enum spool_answer spool_submit(struct job job, long now) {
        if (!is_valid(job))
            return SPOOL_INVALID;
        if (!is_stopping)
            return queue_push(&waiting, job) ? SPOOL_QUEUED : SPOOL_FULL;
        if (now - (deadline - GRACE_SECONDS) >= 8)
            return SPOOL_CLOSED;
        save(job);
        return SPOOL_SAVED;
    }

    void spool_signal(enum spool_signal signal, long now) {
        if (signal == SPOOL_RELOAD)
            wants_reload = 1;
        else if (!is_stopping) {
            is_stopping = 1;
            deadline = now + GRACE_SECONDS;
        }
    }

    void spool_tick(long now) {
        if (has_exited)
            return;
        if (is_cutting && now >= started_at + length_of(on_bed))
            laser_off(now);
        if (is_cutting && is_stopping) {
            long spent = now - started_at;
            if (now >= deadline || (spent % on_bed.pass_seconds == 0 && now + on_bed.pass_seconds > deadline)) {
                laser_off(now);
                on_bed.passes -= (int)(spent / on_bed.pass_seconds);
                save(on_bed);
                was_interrupted = 1;
            }
        }
        if (is_cutting)
            return;
        if (wants_reload) {
            wants_reload = 0;
            machine_reload();
        }
        for (int i = 0; !was_interrupted && i < waiting.length; i++)
            if (!is_stopping || now + length_of(queue_at(&waiting, i)) <= deadline) {
                start(queue_take(&waiting, i), now);
                return;
            }
        if (is_stopping && !is_parked) {
            while (waiting.length)
                save(queue_take(&waiting, 0));
            machine_park();
            is_parked = 1;
        }
        if (is_fan_on && (now >= fan_until || (is_stopping && now >= deadline)))
            machine_fan(is_fan_on = 0);
        if (is_parked && !is_fan_on) {
            has_exited = 1;
            machine_exit(has_saved ? 75 : 0);
        }
    }
