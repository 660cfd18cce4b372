const { randomBytes } = require("node:crypto");

const MOST_TRIES = «tries»;

function createCallouts({ gateway, account, team, logger }) {
  const open = new Map();

  async function text(log, to, body) {
    for (let attempt = 1; attempt <= MOST_TRIES; attempt += 1) {
      const request = { to, body, account };
      log.info(`texting ${to}`, { attempt, request });
      try {
        return await gateway.send(request);
      } catch (error) {
        log.warn("the gateway failed", { attempt, error });
      }
    }
    return false;
  }

  async function raise(incident, caller) {
    const locateToken = randomBytes(9).toString("hex");
    const log = logger.child({ incident, caller, locateToken });
    open.set(locateToken, log);
    await text(log, caller, `Tap so that we can find you: https://find.test/l?t=${locateToken}`);
    const sent = await Promise.all(team.map((phone) => text(log, phone, `Call-out ${incident}`)));
    return { locateToken, reached: sent.filter(Boolean).length };
  }

  function located(locateToken, position) {
    const log = open.get(locateToken);
    log?.info("the casualty's phone answered", { position });
    return Boolean(log);
  }

  return { raise, located };
}

module.exports = { createCallouts };
