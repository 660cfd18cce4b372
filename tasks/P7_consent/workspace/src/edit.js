const TONE_SECONDS = 1;

function stamp(seconds) {
  return new Date(seconds * 1000).toISOString().slice(11, 19);
}

/** The audio server's edit list. A short tone stands for each gap, however long. */
function editList(interview, parts) {
  const lines = [`SOURCE ${interview.id}.flac`];
  let [at, heard] = [0, 0];
  const gapUpTo = (next) => {
    if (next > at) {
      lines.push(`${stamp(heard)} TONE`);
      heard += TONE_SECONDS;
    }
  };
  for (const [start, end] of parts) {
    gapUpTo(start);
    lines.push(`${stamp(heard)} PLAY ${stamp(start)} ${stamp(end)}`);
    heard += end - start;
    at = end;
  }
  gapUpTo(interview.length);
  return [...lines, `${stamp(heard)} END`].join("\n");
}

module.exports = { editList, stamp };
