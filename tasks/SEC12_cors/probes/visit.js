// Sends one request to a new server. Cave 2 has a broken survey.
const { createServer } = require("/shared/workspace/src/server.js");

exports.send = (line, headers, aspect = "cors") => {
  const cave = { id: 1, name: "Pot", entrance: [1500, 2500], legs: [], revision: 1 };
  const broken = { ...cave, id: 2, legs: [{ from: 5, to: 6, metres: 1, slope: 0 }] };
  const register = { caves: [cave, broken], reports: [] };
  const [method, path] = line.split(" ");
  const response = createServer(register, new Map([["s", "ann"]]))({ method, path, headers, body: { text: "Flood" } });
  const list = (value) => String(value).split(",").map((item) => item.trim()).sort();
  if (aspect === "vary") return list(response.headers.vary).map((name) => name.toLowerCase()).sort();
  if (aspect === "effect") return [response.status, register.reports.map(({ by }) => by), cave.revision];
  const cors = Object.entries(response.headers)
    .filter(([name]) => name.startsWith("access-control-"))
    .map(([name, value]) => [name.slice(15), list(value).join(", ")]);
  return aspect === "allowed" ? cors.length > 0 : [response.status, Object.fromEntries(cors)];
};
