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

«% block entry %»
enum spool_answer spool_submit(struct job job, long now) {
    (void)now;
    if (!is_valid(job))
        return SPOOL_INVALID;
    return queue_push(&waiting, job) ? SPOOL_QUEUED : SPOOL_FULL;
}

void spool_signal(enum spool_signal signal, long now) {
    (void)now;
    if (signal == SPOOL_RELOAD)
        wants_reload = 1;
    else
        machine_exit(0);
}
«% endblock %»

void spool_tick(long now) {
    if (is_cutting && now >= started_at + length_of(on_bed))
        laser_off(now);
    if (wants_reload && !is_cutting) {
        wants_reload = 0;
        machine_reload();
    }
«% block stopping %»
«% endblock %»
    if (is_cutting)
        return;
    if (waiting.length)
        start(queue_take(&waiting, 0), now);
    else if (is_fan_on && now >= fan_until)
        machine_fan(is_fan_on = 0);
}
