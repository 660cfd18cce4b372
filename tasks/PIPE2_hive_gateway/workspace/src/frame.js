class Truncated extends Error {}

/** Reads a payload from front to back. */
class Frame {
  constructor(base64) {
    this.bytes = Buffer.from(base64, "base64");
    this.offset = 0;
  }

  get done() {
    return this.offset >= this.bytes.length;
  }

  take(count) {
    if (this.offset + count > this.bytes.length) throw new Truncated();
    this.offset += count;
    return this.bytes.subarray(this.offset - count, this.offset);
  }

  uint8() {
    return this.take(1)[0];
  }

  int16() {
«% block int16 %»
    const [high, low] = this.take(2);
    return (high << 8) | low;
«% endblock %»
  }
}

module.exports = { Frame, Truncated };
