«% extends "workspace/bridge/framing.js" %»
«% block checksum %»
  return (total % 256).toString(16).toUpperCase().padStart(2, "0");
«% endblock %»
«% block reader %»
  let inside = null;
  return (text) => {
    for (const character of text) {
      if (character === "<") {
        inside = "";
      } else if (inside !== null && character === ">") {
        const [body, sum] = inside.split("*");
        inside = null;
        if (sum === checksum(body)) onFrame(body.split(","));
      } else if (inside !== null) {
        inside += character;
      }
    }
  };
«% endblock %»
