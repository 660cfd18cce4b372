// Gives timed requests to one verifier. Each result is the operator, or the reason for refusal.
const { parseKeys } = require("/shared/workspace/src/keys.js");
const { createVerifier } = require("/shared/workspace/src/verify.js");

exports.receive = (keyFile, arrivals) => {
  let clock = arrivals[0][0];
  const verify = createVerifier(parseKeys(keyFile), () => clock);
  return arrivals.map(([time, request]) => {
    clock = time;
    const verdict = verify(request);
    return verdict.ok ? verdict.operator : verdict.reason;
  });
};
