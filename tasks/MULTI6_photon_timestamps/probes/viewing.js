// Big integers travel as strings that end in "n", in both directions.
const viewer = (name) => require(`/shared/workspace/viewer/${name}.js`);

const revived = (_, value) => {
  if (typeof value !== "string") return value;
  if (/^\d+n$/.test(value)) return BigInt(value.slice(0, -1));
  return ["NaN", "Infinity"].includes(value) ? Number(value) : value;
};
const marked = (_, value) => {
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
};

exports.use = (file, name, args) => {
  const answer = viewer(file)[name](...JSON.parse(JSON.stringify(args), revived));
  return JSON.parse(JSON.stringify(answer, marked));
};
