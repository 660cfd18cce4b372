class RunError extends Error {
  name = "RunError";
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RunError(`not a run file: ${error.message}`);
  }
}

function readRun(text) {
  const file = parse(text);
«% block read %»
  if (file?.format !== 1) throw new RunError("this viewer reads format 1");
  return { name: file.run, events: file.events };
«% endblock %»
}

module.exports = { readRun, RunError };
