/** `repo` is what `loadRepo` gives. */
function planTrain(repo, cutoff) {
  throw new Error("not written yet");
}

module.exports = { planTrain };
