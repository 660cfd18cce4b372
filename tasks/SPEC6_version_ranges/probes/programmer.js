const { choose, matches } = require("/shared/workspace/src/range.js");
const { compare } = require("/shared/workspace/src/version.js");

const questions = {
  choose,
  compare,
  filter: (range, versions) => versions.filter((version) => matches(version, range)),
};

exports.ask = (question, ...values) => questions[question](...values);
