// The bridge as it runs in the booth. The show system writes and reads one JSON message a line.
const fs = require("node:fs");
const readline = require("node:readline");
const { wallClock } = require("./bridge/clock.js");
const { createBridge } = require("./bridge/index.js");

if (process.argv.length !== 3) {
  console.error("usage: node serve.js SERIAL-DEVICE");
  process.exit(2);
}
const port = fs.openSync(process.argv[2], "r+");
const bridge = createBridge({
  clock: wallClock,
  write: (text) => fs.writeSync(port, text, null, "latin1"),
  emit: (message) => console.log(JSON.stringify(message)),
});

fs.createReadStream(null, { fd: port, encoding: "latin1" })
  .on("data", (text) => bridge.fromDome(text))
  .on("error", (error) => {
    console.error(`the serial port failed: ${error.message}`);
    process.exit(1);
  });

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  let message;
  try {
    message = JSON.parse(line);
  } catch {
    console.error(`not JSON, so ignored: ${line}`);
    return;
  }
  if (message?.id !== undefined) bridge.fromShow(message);
});
