// The maker's bench simulator. It knows nothing of how a projector is mounted.
const THINKING_MS = 40;
const MS_A_TENTH = 2;
const BYTES_A_READ = 7;

function sum(body) {
  const total = Buffer.from(body, "latin1").reduce((a, b) => a + b, 0) % 256;
  return total.toString(16).toUpperCase().padStart(2, "0");
}

class Simulator {
  constructor(clock, onData) {
    this.clock = clock;
    this.onData = onData;
    this.dimmers = new Array(8).fill(0);
    this.position = 0;
    this.lost = 0;
    this.thinking = false;
    this.motion = null;
    this.unplugged = false;
  }

  write(text) {
    const frame = /<([^<>*]*)\*(..)>/.exec(text);
    if (this.unplugged || !frame || sum(frame[1]) !== frame[2]) return;
    if (this.thinking) {
      this.lost += 1;
      return;
    }
    this.thinking = true;
    this.clock.after(THINKING_MS, () => {
      this.thinking = false;
      const [number, ...fields] = frame[1].split(",");
      this.say(`${number},${this.obey(fields.join(","))}`);
    });
  }

  obey(order) {
    const level = /^LV,([1-8]),(\d{3})$/.exec(order);
    if (level && level[2] <= 255) {
      this.dimmers[level[1] - 1] = Number(level[2]);
      return "OK";
    }
    const turn = /^AZ,(\d{4})$/.exec(order);
    if (turn && turn[1] < 3600) return this.turnTo(Number(turn[1]));
    if (order !== "ST") return "ER";
    this.clock.cancel(this.motion);
    this.motion = null;
    return "OK";
  }

  turnTo(target) {
    if (this.motion !== null) return "BY";
    const distance = Math.abs(target - this.position);
    this.motion = this.clock.after(Math.min(distance, 3600 - distance) * MS_A_TENTH, () => {
      this.position = target;
      this.motion = null;
    });
    return "OK";
  }

  report(code, on) {
    this.say(`--,AL,${code},${on ? 1 : 0}`);
  }

  say(body) {
    const text = `<${body}*${sum(body)}>\r\n`;
    for (let at = 0; at < text.length; at += BYTES_A_READ) {
      this.onData(text.slice(at, at + BYTES_A_READ));
    }
  }
}

module.exports = { Simulator };
