function checksum(body) {
  let total = 0;
  for (const character of body) total += character.charCodeAt(0);
«% block checksum %»
  return (total % 256).toString(16).toUpperCase();
«% endblock %»
}

function frame(number, fields) {
  const body = [String(number).padStart(2, "0"), ...fields].join(",");
  return `<${body}*${checksum(body)}>`;
}

/** Gives a function to feed with text from the port. `onFrame` gets each frame's fields. */
function frameReader(onFrame) {
«% block reader %»
  return (text) => {
    const found = /^<(.*)\*..>/.exec(text);
    if (found) onFrame(found[1].split(","));
  };
«% endblock %»
}

module.exports = { frame, frameReader };
