«% extends "workspace/bridge/translate.js" %»
«% block fields %»
  const { type, channel, level, azimuth } = command;
  if (type === "light") {
    const value = «{"linear": "Math.round(level * 255)", "square": "Math.round(level * level * 255)", "never_dark": "level && Math.max(12, Math.round(level * 255))"}[dimming]»;
    return ["LV", channel, String(value).padStart(3, "0")];
  }
  if (type === "slew") {
    const tenths = Math.round(«{"from_north": "azimuth", "from_south": "(azimuth + 180)", "anticlockwise": "-azimuth"}[azimuth]» * 10);
    return ["AZ", String(((tenths % 3600) + 3600) % 3600).padStart(4, "0")];
  }
  return ["ST"];
«% endblock %»
