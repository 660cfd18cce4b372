const assert = require("node:assert");
const test = require("node:test");
const { hint } = require("./hint.js");
const { statements } = require("./statements.js");
const { readTranscript, TranscriptError } = require("./transcript.js");

test("a plain date is one day", () => {
  const [entry] = readTranscript("v1", "baptism\t1\tGrace Yeo\t14 May 1684");
  assert.deepEqual([entry.earliest, entry.latest], ["1684-05-14", "1684-05-14"]);
});

test("an unreadable date is kept as written", () => {
  const [entry] = readTranscript("v1", "burial\t4\tA stranger\t[torn]");
  assert.deepEqual([entry.written, entry.earliest], ["[torn]", null]);
});

test("a missing column names its line", () => {
  assert.throws(() => readTranscript("v1", "# note\nburial\t4"), TranscriptError);
});

test("an apostrophe stays text", () => {
  const entries = readTranscript("v1", "burial\t4\tWidow O'Hay\t14 May 1684");
  assert.match(statements(entries)[2], /'Widow O''Hay'/);
});

test("a slip of the century is pointed out", () => {
  assert.equal(hint("14 May 1884", [1680, 1770]).level, "warning");
  assert.equal(hint("14 May 1684", [1680, 1770]).text, "Read as 14 May 1684.");
});

test("a volume is replaced in one transaction", () => {
  const lines = statements(readTranscript("v1", "burial\t4\tA stranger\t14 May 1684"));
  assert.deepEqual([lines[0], lines.at(-1)], ["BEGIN;", "COMMIT;"]);
  assert.equal(lines[1], "DELETE FROM entry WHERE volume = 'v1';");
});

test("a kind of entry that we do not publish is refused", () => {
  assert.throws(() => readTranscript("v1", "banns\t4\tGrace Yeo\t1706"), TranscriptError);
});
