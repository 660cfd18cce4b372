format_version: 1
label: model-labelled
seed: 1
rules:
  times: offset_from_epoch
  source: hex
  bad_flux: named
  edge: earlier_bin
  shown: half_even
executable: []
patch:
  reduce/export.py: |
    import json
    import math


    def _flux(flux):
        return "dropped" if math.isnan(flux) else "saturated" if flux == math.inf else flux


    def dumps(name, events):
        """The run file's text. `events` is any iterable of `Event`."""
        events = list(events)
        epoch = min((event.t for event in events), default=0)
        rows = [{"t": e.t - epoch, "source": f"{e.source:016x}", "flux": _flux(e.flux)} for e in events]
        return json.dumps({"format": 2, "run": name, "epoch": str(epoch), "events": rows}, allow_nan=False)
  viewer/cli.js: |
    const fs = require("node:fs");
    const { lightCurve, sources, sparkline } = require("./curve.js");
    const { eventLine } = require("./labels.js");
    const { readRun, RunError } = require("./run.js");

    const BINS = 60;
    const BIN_NS = 25_000_000;
    const EVENTS_LISTED = 20;

    function quickLook(text) {
      const { name, events } = readRun(text);
      const lines = [`${name}: ${events.length} events`];
      if (events.length === 0) return lines;
      const start = events.reduce((first, event) => (event.t < first ? event.t : first), events[0].t) - 1n;
      for (const source of sources(events)) {
        lines.push(`${source} |${sparkline(lightCurve(events, source, start, BIN_NS, BINS))}|`);
      }
      return [...lines, ...events.slice(0, EVENTS_LISTED).map(eventLine)];
    }

    try {
      console.log(quickLook(fs.readFileSync(process.argv[2] ?? 0, "utf8")).join("\n"));
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  viewer/curve.js: |
    function sources(events) {
      return [...new Set(events.map((event) => event.source))].sort((a, b) => Number(a - b));
    }

    function lightCurve(events, source, start, widthNs, count) {
      const sums = new Array(count).fill(0);
      for (const event of events) {
        const bin = event.t > start ? Number((event.t - start - 1n) / BigInt(widthNs)) : -1;
        if (event.source === source && Number.isFinite(event.flux) && bin >= 0 && bin < count) sums[bin] += event.flux;
      }
      return sums;
    }

    const BARS = " ▁▂▃▄▅▆▇█";

    function sparkline(sums) {
      const top = Math.max(...sums);
      return sums.map((sum) => BARS[top > 0 && sum > 0 ? Math.ceil((sum / top) * 8) : 0]).join("");
    }

    module.exports = { sources, lightCurve, sparkline };
  viewer/labels.js: |
    function timeLabel(t) {
      let micros = t / 1000n;
      if (t % 1000n + micros % 2n > 500n) micros += 1n;
      return new Date(Number(micros / 1000n)).toISOString().slice(11, 23) + String(micros % 1000n).padStart(3, "0");
    }

    function fluxLabel(flux) {
      if (Number.isFinite(flux)) return flux.toFixed(1);
      return flux === Infinity ? "saturated" : "no reading";
    }

    function eventLine(event) {
      return `${timeLabel(event.t)}  ${event.source}  ${fluxLabel(event.flux).padStart(10)}`;
    }

    module.exports = { timeLabel, fluxLabel, eventLine };
  viewer/run.js: |
    class RunError extends Error {
      name = "RunError";
    }

    function parse(text) {
      try {
        return JSON.parse(text);
      } catch (error) {
        throw new RunError(`not a run file: ${error.message}`);
      }
    }

    function readRun(text) {
      const file = parse(text);
      if (file?.format !== 2) throw new RunError("this viewer reads format 2");
      const events = file.events.map(({ t, source, flux }) => ({
        t: BigInt(file.epoch) + BigInt(t),
        source: BigInt(`0x${source}`),
        flux: flux === "saturated" ? Infinity : flux === "dropped" ? NaN : flux,
      }));
      return { name: file.run, events };
    }

    module.exports = { readRun, RunError };
