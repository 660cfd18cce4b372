«% extends "workspace/src/spool.c" %»
«% block entry %»
static int is_stopping, is_parked, was_interrupted, has_saved;
static long stopped_at, deadline;

static void save(struct job job) {
    machine_save(job.id, job.passes, job.pass_seconds);
    has_saved = 1;
}

enum spool_answer spool_submit(struct job job, long now) {
    (void)now;
    if (!is_valid(job))
        return SPOOL_INVALID;
    if (!is_stopping)
        return queue_push(&waiting, job) ? SPOOL_QUEUED : SPOOL_FULL;
«% if arrivals == "refused" %»
    return SPOOL_CLOSED;
«% else %»
«% if arrivals == "saved_at_first" %»
    if (now - stopped_at >= «first_seconds»)
        return SPOOL_CLOSED;
«% endif %»
    save(job);
    return SPOOL_SAVED;
«% endif %»
}

void spool_signal(enum spool_signal signal, long now) {
    if (signal == SPOOL_RELOAD) {
        wants_reload = 1;
    } else if (!is_stopping) {
        is_stopping = 1;
        stopped_at = now;
        deadline = now + GRACE_SECONDS;
«% if second_signal != "ignored" %»
    } else if (now < deadline) {
        deadline = now«" + (deadline - now) / 2" if second_signal == "halves" else ""»;
«% endif %»
    }
}

static int must_interrupt(long now) {
    if (started_at + length_of(on_bed) <= deadline)
        return 0;
«% if overrun != "at_deadline" %»
    if ((now - started_at) % on_bed.pass_seconds == 0«" && now + on_bed.pass_seconds > deadline" if overrun == "last_pass" else ""»)
        return 1;
«% endif %»
    return now >= deadline;
}

static void wind_down(long now) {
    if (is_cutting && must_interrupt(now)) {
        laser_off(now);
«% if fan == "double_after_stop" %»
        fan_until += FAN_RUN_ON_SECONDS;
«% endif %»
        on_bed.passes -= (int)((now - started_at) / on_bed.pass_seconds);
        save(on_bed);
        was_interrupted = 1;
    }
«% if waiting != "none_start" %»
    for (int place = 0; !is_cutting && !was_interrupted && place < waiting.length«" && place < 1" if waiting == "in_order" else ""»; place++) {
        if (now + length_of(queue_at(&waiting, place)) <= deadline)
            start(queue_take(&waiting, place), now);
    }
«% endif %»
    if (is_cutting)
        return;
    if (!is_parked) {
        while (waiting.length)
            save(queue_take(&waiting, 0));
        machine_park();
        is_parked = 1;
    }
    if (is_fan_on && (now >= fan_until«" || now >= deadline" if fan == "until_deadline" else ""»))
        machine_fan(is_fan_on = 0);
    if (!is_fan_on)
        machine_exit(«{"zero": "0", "interrupted": "was_interrupted ? 3 : 0", "saved": "has_saved ? 75 : 0"}[exit_code]»);
}
«% endblock %»
«% block stopping %»
    if (is_stopping) {
        wind_down(now);
        return;
    }
«% endblock %»
