// Shows why one package needs another: why FROM TO
const { Graph } = require("../src/graph");
const { loadRepo } = require("../src/repo");

const graph = new Graph(loadRepo(require("../repo.json")).packages);

function routes(from, to) {
  if (from === to) return [[to]];
  const onward = (graph.dependenciesOf(from) ?? []).flatMap((next) => routes(next, to));
  return onward.map((route) => [from, ...route]);
}

const [from, to] = process.argv.slice(2);
const found = routes(from, to).map((route) => route.join(" > "));
console.log(found.join("\n") || `${from} does not need ${to}`);
process.exitCode = found.length ? 0 : 1;
