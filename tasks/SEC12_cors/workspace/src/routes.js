const { PAGE_SIZE } = require("./config");
const { Refusal } = require("./layers");
const { blur, measure } = require("./survey");

const ok = (body, headers = {}) => ({ status: 200, headers, body });
const tagOf = (cave) => `"${cave.revision}"`;

function routes({ caves, reports }) {
  function listCaves() {
    const page = caves.slice(0, PAGE_SIZE);
    const shown = page.map(({ id, name, entrance }) => ({ id, name, near: blur(entrance) }));
    return ok(shown, { "x-total": String(caves.length), vary: "accept-language" });
  }

  function report({ body, member }) {
    if (!body?.text) throw new Refusal(400, "say what you saw");
    reports.push({ text: body.text, by: member });
    return ok(reports.at(-1));
  }

  function edit(cave, { headers, body, member }) {
    if (headers["if-match"] !== tagOf(cave)) throw new Refusal(412, "somebody else has edited it");
    const { name = cave.name, entrance = cave.entrance, legs = cave.legs } = body ?? {};
    Object.assign(cave, { name, entrance, legs, revision: cave.revision + 1, editor: member });
    return ok(cave, { etag: tagOf(cave) });
  }

  return (request) => {
    const line = `${request.method} ${request.path}`;
    if (line === "GET /public/caves") return listCaves();
    if (line === "POST /public/reports") return report(request);
    const [, method, id, length] = /^(GET|PUT) \/caves\/(\d+)(\/length)?$/.exec(line) ?? [];
    if (!method) throw new Refusal(404, "no such route");
    if (!request.member) throw new Refusal(401, "members only");
    const cave = caves.find((item) => item.id === Number(id));
    if (!cave) throw new Refusal(404, "no such cave");
    if (length) return ok(measure(cave.legs));
    return method === "PUT" ? edit(cave, request) : ok(cave, { etag: tagOf(cave) });
  };
}

module.exports = { routes };
