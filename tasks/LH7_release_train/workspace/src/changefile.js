const { KINDS, RepoError } = require("./repo");

const HEADING = /^(?<kind>\w+)\((?<name>[\w-]+)\)(?: of #(?<reverts>\d+))?: (?<summary>.+)$/;
const LONGEST_SUMMARY = 80; // Two lines of a forty-cell display.

/**
 * Reads a file such as `fix(cells): Keep dot 8` or `revert(cells) of #811: ...`.
 * Lines after the first are for reviewers. `merge` is what the forge knows of the pull request.
 */
function readChange(text, merge) {
  const fail = (problem) => {
    throw new RepoError(`the change file of #${merge.id} ${problem}`);
  };
  const heading = HEADING.exec(text.trim().split("\n")[0]);
  if (!heading) fail("does not start with KIND(PACKAGE): SUMMARY");
  const { kind, name, reverts, summary } = heading.groups;
  if (!KINDS.includes(kind)) fail(`has the kind ${kind}`);
  if ((kind === "revert") !== Boolean(reverts)) fail("must name a change only if it reverts one");
  if (summary.length > LONGEST_SUMMARY) fail("has too long a summary");
  return {
    id: merge.id,
    package: name,
    kind,
    ...(reverts && { reverts: Number(reverts) }),
    mergedAt: merge.mergedAt,
    author: merge.author,
    summary,
  };
}

module.exports = { readChange };
