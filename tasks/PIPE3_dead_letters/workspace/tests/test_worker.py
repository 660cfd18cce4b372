import json

from press.console import redrive, status
from press.dead import DeadLetters
from press.queue import Message, Queue
from press.worker import Worker


class Recorder:
    def __init__(self):
        self.sources = []

    def emboss(self, job, rush=False):
        self.sources.append(job.source)


def body(volume):
    return json.dumps({"source": f"«job»-{volume}.brf"})


def test_volumes_are_embossed_in_order():
    queue, embosser = Queue(), Recorder()
    for volume in (1, 2):
        queue.publish(f"m{volume}", "«job»", body(volume))
    assert Worker(queue, embosser, DeadLetters()).drain(0) == 2
    assert embosser.sources == ["«job»-1.brf", "«job»-2.brf"]


def test_a_message_published_twice_is_queued_once():
    queue = Queue()
    queue.publish("m1", "«job»", body(1))
    queue.publish("m1", "«job»", body(1))
    assert status(queue, DeadLetters(), 0).startswith("1 in the queue")


def test_a_redriven_volume_comes_before_the_rest():
    queue, dead = Queue(), DeadLetters()
    queue.publish("m2", "«job»", body(2))
    dead.add(Message("m1", "«job»", body(1)), "by hand")
    redrive(queue, dead, "«job»")
    assert [message.id for message in queue.pending()] == ["m1", "m2"]
