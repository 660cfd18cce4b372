module.exports = {
  name: "strip-tags",
  before: ["spelling"],
  transform: (cues) => cues.map((cue) => ({ ...cue, text: cue.text.replace(/<\/?\w[^>]*>/g, "") })),
};
