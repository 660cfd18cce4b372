from collections import Counter


def status(queue, dead, now):
    pending = queue.pending()
    waiting = sum(message.due > now for message in pending)
    lines = [f"{len(pending)} in the queue, {waiting} of them waiting for a retry"]
    for reason, count in sorted(Counter(reason for _, reason in dead.letters).items()):
        lines.append(f"{count} dead: {reason}")
    return "\n".join(lines)


def redrive(queue, dead, book):
    """Start a book's dead letters afresh, ahead of its volumes that are still queued."""
    queued = [message for message in queue.pending() if message.book == book]
    for message in queued:
        queue.acknowledge(message)
    for message in dead.take(book) + queued:
        queue.publish(message.id, book, message.body)
    queue.release(book)
