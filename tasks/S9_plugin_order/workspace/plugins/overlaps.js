// Two cues on the screen at once break most set-top boxes.
module.exports = {
  name: "overlaps",
  phase: "repair",
  transform(cues) {
    const sorted = [...cues].sort((a, b) => a.start - b.start);
    return sorted.map((cue, index) => {
      const next = sorted[index + 1];
      return next && next.start < cue.end ? { ...cue, end: next.start } : cue;
    });
  },
};
