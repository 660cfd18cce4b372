const fs = require("node:fs");
const { Host } = require("../src/host");
const srt = require("../src/srt");

const host = new Host();
for (const name of ["wrap", "spelling", "strip-tags", "linger", "overlaps"]) {
  host.use(require(`../plugins/${name}`));
}

host.run(srt.parse(fs.readFileSync(0, "utf8"))).then(
  (cues) => process.stdout.write(srt.format(cues)),
  (error) => {
    console.error(error.message);
    process.exitCode = 1;
  },
);
