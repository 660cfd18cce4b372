// A script has one cue a line: seconds from the start, a verb, and its figures.
const FADE_STEP_MS = 100;

class ScriptError extends Error {}

function fade(at, [channel, from, to, seconds]) {
  const steps = Math.max(1, Math.round((seconds * 1000) / FADE_STEP_MS));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    at: at + step * FADE_STEP_MS,
    command: { type: "light", channel, level: (from * (steps - step) + to * step) / steps },
  }));
}

const VERBS = {
  light: { figures: 2, cues: (at, [channel, level]) => [{ at, command: { type: "light", channel, level } }] },
  fade: { figures: 4, cues: fade },
  slew: { figures: 1, cues: (at, [azimuth]) => [{ at, command: { type: "slew", azimuth } }] },
  halt: { figures: 0, cues: (at) => [{ at, command: { type: "halt" } }] },
};

function parseScript(text) {
  const cues = text.split("\n").flatMap((raw, index) => {
    const line = raw.replace(/#.*/, "").trim();
    if (!line) return [];
    const [seconds, name, ...rest] = line.split(/\s+/);
    const verb = Object.hasOwn(VERBS, name) ? VERBS[name] : null;
    const figures = rest.map(Number);
    if (!verb || figures.length !== verb.figures || [Number(seconds), ...figures].some(Number.isNaN)) {
      throw new ScriptError(`line ${index + 1}: cannot read "${line}"`);
    }
    return verb.cues(Math.round(seconds * 1000), figures);
  });
  return cues.sort((a, b) => a.at - b.at);
}

module.exports = { parseScript, ScriptError };
