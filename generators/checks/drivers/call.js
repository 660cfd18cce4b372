// Runs in the container: calls one function of the work on each list of arguments.
(async () => {
  const request = JSON.parse(require("fs").readFileSync(0, "utf8"));
  const answer = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true; // What the work prints is not its result.

  const plain = (_, value) => {
    if (typeof value === "bigint") return value.toString();
    if (typeof value === "number" && !Number.isFinite(value)) return String(value);
    if (value instanceof Map) return Object.fromEntries(value);
    return value instanceof Set ? [...value] : value;
  };
  const namesOf = (error) => {
    const names = [String(error?.name ?? typeof error)];
    for (let kind = Object(error); (kind = Object.getPrototypeOf(kind)); ) {
      names.push(kind.constructor.name);
    }
    return names;
  };

  const url = require("url").pathToFileURL(request.path);
  const exported = await import(url);
  const owner = request.function in exported ? exported : exported.default;
  if (typeof owner?.[request.function] !== "function") {
    throw new Error(`${request.path} exports no function ${request.function}`);
  }
  const results = [];
  for (const args of request.calls) {
    try {
      const value = (await owner[request.function](...args)) ?? null;
      results.push(JSON.stringify({ value }, plain));
    } catch (error) {
      const message = String(error?.message ?? error).slice(0, 300);
      results.push(JSON.stringify({ raised: namesOf(error), message }));
    }
  }
  answer(`\n[${results.join(",")}]\n`, () => process.exit(0));
})().catch((error) => {
  console.error(String(error));
  process.exit(1);
});
