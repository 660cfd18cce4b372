// Sends requests to one app. Lists come back as ids; unless `exact`, 403 and 404 are "denied".
const { createApp } = require("/shared/workspace/src/app.js");

exports.send = (data, requests, exact = false) => {
  const app = createApp(data, () => "2025-06-15");
  const absent = JSON.stringify(app.handle({ method: "GET", path: "/apiaries/999", userId: 1 }));
  return requests.map(([userId, line, sent, fields = ["id"]]) => {
    const [method, path] = line.split(" ");
    const answer = app.handle({ method, path, userId, body: sent ?? undefined });
    const { status, body } = answer;
    if (!exact && [403, 404].includes(status)) return "denied";
    if (status === 404 && JSON.stringify(answer) !== absent) return "a 404 of another kind";
    if (status !== 200) return status;
    const list = body.apiaries ?? body.visits ?? body.districts;
    const pick = (item) => item && fields.map((field) => item[field]).join(" ");
    return list ? list.map(pick) : pick(body);
  });
};
