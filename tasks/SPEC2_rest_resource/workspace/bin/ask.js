// Tries requests against a fresh app. Each line of input is: METHOD URL [TAG] [JSON]
const fs = require("node:fs");
const { createApp } = require("../src/app");

const LINE = /^(?<method>[A-Z]+) +(?<url>\S+) *(?<tag>"\S+")? *(?<json>.*)$/;
const app = createApp(require("../kilns.json"));

for (const line of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const match = LINE.exec(line);
  if (!match) {
    console.error(`cannot read: ${line}`);
    process.exit(1);
  }
  const { method, url, tag, json } = match.groups;
  const response = app.handle({
    method,
    url,
    headers: tag ? { "if-match": tag } : {},
    body: json ? JSON.parse(json) : null,
  });
  console.log(response.status, JSON.stringify(response.headers));
  if (response.body) console.log(JSON.stringify(response.body, null, 2));
}
