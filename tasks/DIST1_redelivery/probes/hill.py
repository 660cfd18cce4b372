"""Each end against a scripted peer, and both together on a bad channel."""

from copy import deepcopy

from hill_radio import Radio
from splitlink.board import Board
from splitlink.hut import Hut
from splitlink.mat import Mat


def hut_alone(frames):
    board, acks, posted = Board(), [], []
    hut = Hut(board, lambda frame: acks.append(deepcopy(frame)))
    for now, frame in enumerate(frames):
        before = len(board.posted)
        hut.on_frame(frame, now)
        posted.append([split["time"] for _, split in board.posted[before:]])
    queried = [split["time"] for _, split in board.queried]
    return {"acks": acks, "posted": posted, "queried": queried, "silent": hut.silent_mats(50, 9)}


def mat_alone(window, ticks, events):
    sent = []
    mat = Mat("cairn", 3, lambda frame: sent.append([now, deepcopy(frame)]), window, «timeout»)
    for now in range(ticks):
        for at, event in events:
            if at == now:
                (mat.on_frame if "type" in event else mat.record)(event, now)
        mat.tick(now)
    return sent


def together(fates, splits):
    radio, board = Radio(fates), Board()
    radio.join(Hut(board, radio.transmit))
    mats = [radio.join(Mat(name, 1, radio.transmit)) for name in ("cairn", "ford")]
    for n, split in enumerate(splits):
        mats[n % 2].record(split, radio.now)
        radio.run(n % 2)
    radio.run(900)
    return {"times": sorted(s["time"] for _, s in board.posted), "last": radio.transcript[-1][0]}


def play(kind, *arguments):
    return {"hut": hut_alone, "mat": mat_alone, "both": together}[kind](*arguments)
