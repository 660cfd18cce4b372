// The kiosk's screens against the local copy of the service, over a pipe.
const { spawn } = require("node:child_process");
const path = require("node:path");
const readline = require("node:readline");
const { createClient } = require("./client.js");
const { board, ticket } = require("./screens.js");

const DAY = "2026-05-04";

function startService() {
  const child = spawn("python3", ["-m", "reservations"], {
    cwd: path.join(__dirname, ".."),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function send(message) {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    const { value } = await replies.next();
    console.error(message.method, message.path, "->", value);
    return JSON.parse(value);
  }
  return { send, stop: () => child.stdin.end() };
}

async function main() {
  const service = startService();
  const client = createClient(service.send, () => DAY);
  const party = { born: ["1975-08-30"], islander: false, vehicle: { lengthCm: 400 } };
  try {
    console.log((await board(client, DAY)).join("\n"));
    console.log((await ticket(client, { id: "S9", day: DAY, time: "09:10" }, party)).join("\n"));
  } finally {
    service.stop();
  }
}

main();
