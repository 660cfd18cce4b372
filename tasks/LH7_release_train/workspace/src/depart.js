async function depart(plan, registry) {
  throw new Error("not written yet");
}

module.exports = { depart };
