#include "queue.h"

static int slot(const struct queue *queue, int place) {
    return (queue->first + place) % QUEUE_CAPACITY;
}

int queue_push(struct queue *queue, struct job job) {
    if (queue->length == QUEUE_CAPACITY)
        return 0;
    queue->jobs[slot(queue, queue->length++)] = job;
    return 1;
}

struct job queue_at(const struct queue *queue, int place) {
    return queue->jobs[slot(queue, place)];
}

struct job queue_take(struct queue *queue, int place) {
    struct job taken = queue_at(queue, place);
    for (; place > 0; place--)
        queue->jobs[slot(queue, place)] = queue_at(queue, place - 1);
    queue->first = slot(queue, 1);
    queue->length--;
    return taken;
}
