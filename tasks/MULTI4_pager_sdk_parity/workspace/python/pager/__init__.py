"""Sends call-outs to «vendor» satellite pagers."""

from .client import Client
from .limits import BELT, VEHICLE, BadLimits, EmptyMessage, Limits, PagerError, Part, TooLong
from .splitting import split
