format_version: 1
label: model-labelled
seed: 2
rules:
  silence: reading_room
  conflict: no_is_final
  kin: no_say
  minors: lapses
  cut: whole_topic
executable: []
patch:
  src/player.js: |
    const { USES } = require("./forms");
    const { without } = require("./ranges");

    function consents({ born, forms }, use, day) {
      const minor = day < `${Number(born.slice(0, 4)) + 16}${born.slice(4)}`;
      const answers = forms
        .filter(({ by, received }) => received <= day && (by === "self" || (by === "guardian" && minor)))
        .map((form) => form.answers[use]);
      return !answers.includes(false) && (answers.includes(true) || use === "reading_room");
    }

    /** The parts of the recording that may be heard, for this use on this day. */
    function playable(interview, people, use, day) {
      if (!USES.includes(use)) throw new RangeError(`there is no use ${use}`);
      const muted = interview.turns.filter(
        ({ speaker }) => Object.hasOwn(people, speaker) && !consents(people[speaker], use, day),
      );
      muted.push(...interview.topics.filter((o) => muted.some((t) => t.start < o.end && o.start < t.end)));
      return without(interview.length, [...interview.closed, ...muted.map((t) => [t.start, t.end])]);
    }

    module.exports = { playable };
  src/ranges.js: |
    /** The same seconds, as sorted [start, end] pairs that do not touch. */
    function merge(ranges) {
      const merged = [];
      for (const [start, end] of [...ranges].sort((a, b) => a[0] - b[0])) {
        const last = merged.at(-1);
        if (last && start <= last[1]) last[1] = Math.max(last[1], end);
        else merged.push([start, end]);
      }
      return merged;
    }

    /** What is left of 0..length. The cuts may reach beyond it. */
    function without(length, cuts) {
      const left = [];
      let at = 0;
      for (const [start, end] of merge(cuts)) {
        left.push([at, Math.min(start, length)]);
        at = Math.max(end, 0);
      }
      left.push([at, length]);
      return left.filter(([start, end]) => start < end);
    }

    function covers(ranges, start, end) {
      return ranges.some((range) => range[0] <= start && end <= range[1]);
    }

    module.exports = { merge, without, covers };
