class Interlock extends Error {}

const OTHER_END = { top: "bottom", bottom: "top" };
const PADDLES = ["ground", "gate"];

class Chamber {
  #level = "bottom";
  #openGate = null;
  #drawn = { top: [], bottom: [] };

  state() {
    return { level: this.#level, openGate: this.#openGate, drawn: structuredClone(this.#drawn) };
  }

  /** Draws paddles at one end, in order, and so brings the water to that end's level. */
  draw(end, paddles) {
    if (!paddles.length || !paddles.every((paddle) => PADDLES.includes(paddle))) {
      throw new Interlock("name the paddles to draw");
    }
    if (this.#openGate) throw new Interlock("a gate is open");
    if (this.#drawn[OTHER_END[end]].length) throw new Interlock("the pound would drain");
    if (end === "top" && this.#level === "bottom" && paddles[0] === "gate") {
      throw new Interlock("the gate paddle would swamp a low boat");
    }
    this.#drawn[end] = paddles;
    this.#level = end;
  }

  drop(end) {
    this.#drawn[end] = [];
  }

  open(end) {
    if (this.#level !== end) throw new Interlock("the levels differ");
    this.#openGate = end;
  }

  close(end) {
    if (this.#openGate === end) this.#openGate = null;
  }
}

module.exports = { Chamber, Interlock };
