// For translations, which leave out what only viewers who cannot hear need.
const EFFECT = /\[[^\]]*\]|♪[^♪]*♪/g;

module.exports = {
  name: "no-sound-effects",
  after: ["strip-tags"],
  before: ["wrap"],
  transform: (cues) =>
    cues
      .map((cue) => ({ ...cue, text: cue.text.replace(EFFECT, "").trim() }))
      .filter((cue) => cue.text),
};
