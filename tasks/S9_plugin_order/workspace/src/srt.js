const TIME = /^(\d\d):(\d\d):(\d\d),(\d{3})$/;

function toMs(text) {
  const match = TIME.exec(text?.trim());
  if (!match) throw new SyntaxError(`${text} is not a time`);
  const [hours, minutes, seconds, ms] = match.slice(1).map(Number);
  return ((hours * 60 + minutes) * 60 + seconds) * 1000 + ms;
}

function toTime(ms) {
  return new Date(ms).toISOString().slice(11, 23).replace(".", ",");
}

function parse(text) {
  const blocks = text.replaceAll("\r", "").split(/\n{2,}/);
  return blocks
    .filter((block) => block.trim())
    .map((block) => {
      const [, times = "", ...lines] = block.trim().split("\n");
      const [start, end] = times.split("-->");
      return { start: toMs(start), end: toMs(end), text: lines.join("\n") };
    });
}

function format(cues) {
  return cues
    .map((cue, index) => `${index + 1}\n${toTime(cue.start)} --> ${toTime(cue.end)}\n${cue.text}\n`)
    .join("\n");
}

module.exports = { format, parse };
