const { choose } = require("./range");
const { NotationError, compare } = require("./version");

function advise({ installed, needs }, firmware) {
  try {
    const chosen = choose(firmware, needs, installed);
    if (chosen === null) return `we have no firmware for ${needs}`;
    const order = compare(chosen, installed);
    if (order === 0) return `keep ${installed}`;
    return `${order > 0 ? "update" : "go back"} from ${installed} to ${chosen}`;
  } catch (error) {
    if (error instanceof NotationError) return `cannot tell: ${error.message}`;
    throw error;
  }
}

module.exports = { advise };
