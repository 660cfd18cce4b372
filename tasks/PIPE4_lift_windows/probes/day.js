// Feeds a counter, and notes what it emits at each step.
const { Counter } = require("/shared/workspace/src/counter.js");

exports.play = (lift, steps) => {
  const emitted = [];
  let step;
  const counter = new Counter(lift, (result) => emitted.push({ step, ...result }));
  steps.forEach((event, index) => {
    step = index;
    if (event === "close") counter.close();
    else counter.push(event);
  });
  return emitted;
};
