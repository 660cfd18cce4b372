const { playable } = require("./player");
const { covers } = require("./ranges");

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];

/** The turns that hold every word of the query, as {interview, start, text}. */
function search(interviews, people, query, use, day) {
  const wanted = wordsOf(query);
  if (wanted.length === 0) return [];
  return interviews.flatMap((interview) => {
    const parts = playable(interview, people, use, day);
    return interview.turns
      .filter(({ start, end }) => covers(parts, start, end))
      .filter(({ text }) => wanted.every((word) => wordsOf(text).includes(word)))
      .map(({ start, text }) => ({ interview: interview.id, start, text }));
  });
}

module.exports = { search };
