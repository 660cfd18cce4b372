// A clock has after(ms, callback), which gives a handle, and cancel(handle).

const wallClock = {
  after: (ms, callback) => setTimeout(callback, ms),
  cancel: (handle) => clearTimeout(handle),
};

/** For rehearsals and tests: time passes only when it is told to. */
class ManualClock {
  constructor() {
    this.time = 0;
    this.timers = new Set();
  }

  after(ms, callback) {
    const timer = { due: this.time + ms, callback };
    this.timers.add(timer);
    return timer;
  }

  cancel(timer) {
    this.timers.delete(timer);
  }

  advance(ms) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.time = next.due;
      next.callback();
    }
    this.time = end;
  }
}

module.exports = { wallClock, ManualClock };
