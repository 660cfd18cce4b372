// Keeps a cue up for long enough to be read, if there is room before the next.
const MS_A_CHARACTER = 60;
const SHORTEST_MS = 1000;

module.exports = {
  name: "linger",
  phase: "layout",
  transform: (cues) =>
    cues.map((cue, index) => {
      const wanted = cue.start + Math.max(SHORTEST_MS, cue.text.length * MS_A_CHARACTER);
      const room = cues[index + 1]?.start ?? Infinity;
      return { ...cue, end: Math.max(cue.end, Math.min(wanted, room)) };
    }),
};
