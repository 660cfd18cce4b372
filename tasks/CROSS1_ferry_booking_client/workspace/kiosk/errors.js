class KioskError extends Error {
  constructor(code) {
    super(code);
    this.name = "KioskError";
    this.code = code;
  }
}

module.exports = { KioskError };
