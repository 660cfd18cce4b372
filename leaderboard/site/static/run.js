"use strict";
// Shows runs/ENTRY/N.js. Its content is a stranger's, so it only ever becomes text nodes.

const MOVES = { L: "grabs left", R: "grabs right", X: "releases", W: "waits", E: "eats", "?": "no action" };
const [, slug, file, wanted] = location.hash.match(/^#(\w[\w.-]*)\/(\d+)(?:\/(.*))?$/) ?? [];

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  for (const child of children.flat()) element.append(child);
  return element;
}

function card(title, ...children) {
  return make("section", "card", make("h3", "", title), children.flat());
}

function move(letter) {
  const element = make("span", "move", letter);
  element.dataset.move = letter;
  return element;
}

function event([who, what, text], speakers) {
  const element = make("div", "event", make("span", "who", who, make("small", "", what)), make("pre", "", text));
  Object.assign(element.dataset, { who, what, speaker: speakers.indexOf(who) % 4 });
  return element;
}

// Only a report of one's own runs has their folders, their errors and copies of their transcripts.
function links(run) {
  if (run.copy) return make("p", "", Object.assign(make("a", "", "Open the transcript"), { href: run.copy }), make("small", "", run.folder));
  if (!run.events?.length) return run.folder ? make("p", "", run.state === "error" ? "No reply came, so there is no transcript." : "", make("small", "", run.folder)) : [];
  const button = make("button", "link", "Go to the transcript");
  button.addEventListener("click", () => document.querySelector(".event").parentElement.scrollIntoView());
  return make("p", "", button, make("small", "", run.folder ?? ""));
}

function job(run) {
  return make("p", "kicker", run.job ?? `${run.group}, ${run.label}`);
}

function* why(run) {
  if (run.state === "error") {
    const cause = run.cause === "filtered" ? "was stopped by the provider's filter" : "ended in a fault of the provider or the runner";
    yield card("Why it has no score", job(run), make("p", "", `This run ${cause}.`), run.error ? make("pre", "", run.error) : [], links(run));
  } else if (run.failures?.length) {
    const rows = run.failures.map(([name, detail]) => make("li", "", make("b", "fail", name), make("pre", "", detail)));
    const limits = run.facts["Limits hit"];
    yield card("Why it failed", job(run), limits ? make("p", "warn", `Limits hit: ${limits}`) : [], make("ul", "", rows), links(run));
  }
}

function* cards(run) {
  const speakers = [...new Set(run.events?.map(([who]) => who))];
  if (run.state === "error") {
    if (speakers.length) yield card("The last replies", run.events.map((one) => event(one, speakers)));
    return;
  }
  const title = `${run.group}, ${run.label}`;
  const facts = Object.entries(run.facts).map(([name, value]) => make("div", "", make("dt", "", name), make("dd", "", value)));
  const checks = (run.checks ?? []).map(([name, ok]) => make("span", `tag ${ok ? "pass" : "fail"}`, `${ok ? "✓" : "✗"} ${name}`));
  yield card(title, run.job && !run.failures?.length ? job(run) : [], make("dl", "facts", facts), checks.length ? make("p", "tags", checks) : [], run.failures?.length ? [] : links(run));
  if (run.moves) {
    const seats = run.moves.map((moves, seat) => make("div", "seat", make("b", "", `P${seat}`), [...moves].map(move)));
    const key = Object.entries(MOVES).map(([letter, meaning]) => make("span", "", move(letter), meaning));
    yield card("Moves, round by round", make("div", "scroll", seats), make("p", "caption key", key));
    yield card("Transcript", make("pre", "", run.text));
    return;
  }
  yield card("Transcript", run.events.length ? run.events.map((one) => event(one, speakers)) : make("p", "", "This run was exported without one."));
  const files = run.files.map(([path, text]) => make("details", "", make("summary", "", path), make("pre", "", text)));
  if (files.length || run.checks) yield card("Submitted work", files.length ? files : make("p", "", "No file was changed."));
}

window.showEntry = (name) => {
  document.title = name;
  Object.assign(document.getElementById("entry"), { textContent: `← ${name}`, href: `entries/${slug}.html` });
};

window.showRuns = ({ title, runs }) => {
  document.title = `${title} · ${document.title}`;
  document.getElementById("title").textContent = title;
  const groups = new Map();
  const buttons = runs.map((run) => {
    const button = make("button", `tag ${run.state}`, `${{ pass: "✓", fail: "✗", error: "!", done: "•" }[run.state]} ${run.label}`);
    button.addEventListener("click", () => {
      for (const other of buttons) other.setAttribute("aria-pressed", other === button);
      document.getElementById("why").replaceChildren(...why(run));
      document.getElementById("run").replaceChildren(...cards(run));
    });
    groups.set(run.group, [...(groups.get(run.group) ?? []), button]);
    return button;
  });
  const rows = [...groups].map(([name, own]) => [make("dt", "", name), make("dd", "tags", own)]);
  document.getElementById("picker").replaceChildren(make("dl", "about", ...rows));
  // The address names a run or a group. A group opens on the first of its runs that went wrong.
  const named = runs.filter((run) => [run.id, run.group].includes(decodeURIComponent(wanted ?? "")));
  const first = named.find((run) => run.state === "error" || run.failures?.length) ?? named[0] ?? runs[0];
  buttons[runs.indexOf(first)].click();
};

addEventListener("hashchange", () => location.reload());
for (const name of slug ? ["entry", file] : []) {
  document.head.append(Object.assign(document.createElement("script"), { src: `runs/${slug}/${name}.js`, async: false }));
}
