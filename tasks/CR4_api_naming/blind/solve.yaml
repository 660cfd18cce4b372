format_version: 1
label: model-labelled
seed: 0
rules:
  getters: bare_noun
  predicates: check_suffix
  units: in_suffix
  old_names: throw
  constants: pascal
executable: []
patch:
  src/firing.js: |
    // A schedule is a list of segments {rate, to, hold}: degrees Celsius an hour, a target, and minutes.
    const RoomTemperature = 19;
    const QuartzInversion = 573;
    const SAFE_RATE = 150;

    function* legs(schedule) {
      let from = RoomTemperature;
      for (const { rate, to, hold = 0 } of schedule) {
        yield { from, to, rate, hold, ramp: (Math.abs(to - from) / rate) * 60 };
        from = to;
      }
    }

    function firingSummary(schedule) {
      const all = [...legs(schedule)];
      return {
        peakDegC: Math.max(RoomTemperature, ...all.map((leg) => leg.to)),
        durationMins: all.reduce((sum, leg) => sum + leg.ramp + leg.hold, 0),
        holdMins: all.reduce((sum, leg) => sum + leg.hold, 0),
      };
    }

    function kilnTemperature(schedule, minute) {
      let last = RoomTemperature;
      for (const { from, to, ramp, hold } of legs(schedule)) {
        if (minute < ramp) return from + ((to - from) * minute) / ramp;
        if (minute <= ramp + hold) return to;
        minute -= ramp + hold;
        last = to;
      }
      return last;
    }

    // Pots crack if they are hurried through the quartz inversion, up or down.
    function risksQuartzCrack(schedule) {
      for (const { from, to, rate } of legs(schedule)) {
        if (Math.min(from, to) < QuartzInversion && QuartzInversion <= Math.max(from, to) && rate > SAFE_RATE) return true;
      }
      return false;
    }

    const renamed = (name) => () => {
      throw new Error(`Use ${name} instead`);
    };

    module.exports = {
      firingSummary,
      kilnTemperature,
      risksQuartzCrack,
      RoomTemperature,
      QuartzInversion,
      calc_all: renamed("firingSummary"),
      tempAt: renamed("kilnTemperature"),
      ok: renamed("risksQuartzCrack"),
    };
  test/firing.test.js: |
    const assert = require("node:assert");
    const test = require("node:test");
    const firing = require("../src/firing");

    const BISQUE = [{ rate: 60, to: 1000, hold: 15 }];

    test("a slow bisque firing", () => {
      assert.equal(firing.firingSummary(BISQUE).peakDegC, 1000);
      assert.equal(firing.kilnTemperature(BISQUE, 0), 19);
      assert.ok(!firing.risksQuartzCrack(BISQUE));
    });
