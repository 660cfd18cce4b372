/** The fields of a valid command's frame, after the number. */
function fieldsFor(command) {
«% block fields %»
  switch (command.type) {
    case "light":
      return ["LV", command.channel, Math.floor(command.level * 100)];
    case "slew":
      return ["AZ", command.azimuth];
    default:
      return ["ST"];
  }
«% endblock %»
}

module.exports = { fieldsFor };
