"""What the program cannot predict."""

import random
from datetime import datetime


def now():
    """The learner's local time, with no zone."""
    return datetime.now()


def between(low, high):
    return random.randint(low, high)
