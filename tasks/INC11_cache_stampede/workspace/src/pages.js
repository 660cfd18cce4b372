"use strict";

const ADVICE = {
  none: "No flooding is expected.",
  alert: "Flooding is possible. Be prepared.",
  warning: "Flooding is expected. Move people, pets and valuables upstairs.",
  severe: "Danger to life. Leave if you are told to, and keep out of the water.",
};
const STEADY_CM_PER_HOUR = 2;

const metres = (cm) => `${(cm / 100).toFixed(2)} m`;

function trend(cmPerHour) {
  if (Math.abs(cmPerHour) <= STEADY_CM_PER_HOUR) return "steady";
  return `${cmPerHour > 0 ? "rising" : "falling"} ${Math.abs(cmPerHour)} cm an hour`;
}

const PAGES = {
  warning: ({ name, level }) => [`${name}: ${level.toUpperCase()}`, ADVICE[level]],

  gauge: ({ name, cm, cmPerHour, bankCm }) => [
    `${name}: ${metres(cm)}, ${trend(cmPerHour)}`,
    cm > bankCm ? `${metres(cm - bankCm)} above the bank` : `${metres(bankCm - cm)} below the bank`,
  ],

  forecast({ name, hourlyCm }) {
    const peak = Math.max(...hourlyCm);
    const hours = hourlyCm.indexOf(peak) + 1;
    const isPast = hours < hourlyCm.length;
    return [
      `${name}: ${isPast ? "peak of" : "still rising at"} ${metres(peak)} in ${hours} h`,
      ...hourlyCm.map((cm, hour) => `+${hour + 1} h  ${metres(cm)}`),
    ];
  },
};

function render(kind, data) {
  return `${PAGES[kind](data).join("\n")}\n`;
}

module.exports = { render };
