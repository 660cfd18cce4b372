#ifndef QUEUE_H
#define QUEUE_H

#include "spool.h"

enum { QUEUE_CAPACITY = 16 };

/* A ring. All zeros is an empty queue. */
struct queue {
    struct job jobs[QUEUE_CAPACITY];
    int first, length;
};

/* Returns 0 if there is no room. */
int queue_push(struct queue *queue, struct job job);

/* Place 0 is the head. */
struct job queue_at(const struct queue *queue, int place);
struct job queue_take(struct queue *queue, int place);

#endif
