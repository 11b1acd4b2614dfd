// Whatever came from an assembly goes into text nodes, never into markup.
// The list draws only the rows in view, and a method's listings are loaded when it is chosen.
"use strict";

const [summary, totals] = [...document.querySelectorAll('script[type="application/json"]')].map(it => JSON.parse(it.textContent));
const $ = id => document.getElementById(id);
const ROW_HEIGHT = 56, CONTEXT = 4, ROWS_IN_SECTION = 100;

const growth = change => change.code_size[1] - change.code_size[0];
const ratio = pair => pair && pair[0] > 0 ? pair[1] / pair[0] : 1;
const ORDERS = new Map([
  ["Largest change in size", change => -Math.abs(growth(change))],
  ["Size: regressions first", change => -growth(change)],
  ["Size: improvements first", growth],
  ["Size, by share: regressions first", change => -ratio(change.code_size)],
  ["Size, by share: improvements first", change => ratio(change.code_size)],
  ...summary.changes.some(change => change.perf_score) ? [
    ["PerfScore: regressions first", change => -ratio(change.perf_score)],
    ["PerfScore: improvements first", change => ratio(change.perf_score)],
  ] : [],
  ["Smallest methods first", change => change.code_size[0] + change.code_size[1]],
  ["Order in the assembly", () => 0],
]);

const byFile = new Map(summary.changes.map(change => [change.diff, change]));
let listed = [], chosen = null, listings = {};

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function measure(name, pair) {
  const brief = value => value < 1e7 ? value : value.toExponential(2);
  const share = (100 * (ratio(pair) - 1)).toFixed(1);
  const way = pair[1] < pair[0] ? "better" : pair[1] > pair[0] ? "worse" : "";
  return element("span", way, `${name} ${brief(pair[0])} → ${brief(pair[1])} (${way == "worse" ? "+" : ""}${share}%)  `);
}

function measures(change) {
  return [measure("size", change.code_size), ...change.perf_score ? [measure("PerfScore", change.perf_score)] : []];
}

function list() {
  const words = $("search").value.toLowerCase().split(" "), rank = ORDERS.get($("order").value);
  const matches = change => words.every(word => `${change.assembly}!${change.method}`.toLowerCase().includes(word));
  listed = summary.changes.filter(matches).sort((left, right) => rank(left) - rank(right));
  $("count").textContent = `${listed.length} of ${summary.changes.length} methods; j and k step through them`;
  $("rows").style.height = `${listed.length * ROW_HEIGHT}px`;
  $("methods").scrollTop = 0;
  drawRows();
}

function drawRows() {
  const first = Math.floor($("methods").scrollTop / ROW_HEIGHT);
  const visible = listed.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 1);
  $("rows").replaceChildren(...visible.map((change, place) => {
    const colon = change.method.indexOf(":");
    const row = element("a", change == chosen ? "chosen" : "",
      element("b", "", change.method.slice(colon + 1)),
      element("small", "", change.method.slice(0, colon).replace(/^[\w.]*\./, "")),
      element("span", "", ...measures(change)));
    row.href = `#${change.diff}`;
    row.title = change.method;
    row.style.top = `${(first + place) * ROW_HEIGHT}px`;
    return row;
  }));
}

function choose() {
  chosen = byFile.get(location.hash.slice(1)) ?? listed[0];
  $("facts").hidden = !chosen;
  $("name").textContent = chosen?.method ?? "No method differs.";
  if (!chosen) return;
  const top = listed.indexOf(chosen) * ROW_HEIGHT, view = $("methods");
  if (top >= 0) view.scrollTop = Math.min(top, Math.max(view.scrollTop, top + ROW_HEIGHT - view.clientHeight));
  drawRows();
  $("figures").replaceChildren(`${chosen.assembly} ${chosen.token}  `, ...measures(chosen));
  $("file").href = chosen.diff;
  if (chosen.diff in listings) return drawLines();
  // A page that is opened from a file may load a script, but may not fetch.
  const script = document.createElement("script"), name = chosen.listings;
  script.src = name;
  script.onload = () => script.remove();
  script.onerror = () => $("lines").replaceChildren(`${name} is missing: the page needs its whole folder.`);
  $("lines").replaceChildren();
  document.head.append(script);
}

// Each script of listings calls this.
function receive(more) {
  if (!(chosen.diff in more)) return;
  listings = more;
  drawLines();
}

// One side of a row. If the other side starts or ends alike, the words between are marked.
function cell(text = "", other = text) {
  const made = element("span", text.trimStart().startsWith(";") ? "comment" : "", text);
  if (!text || text == other) return made;
  const [own, theirs] = [text, other].map(line => line.split(/\b/));
  let start = 0, end = 0;
  while (own[start] == theirs[start]) start++;
  while (start + end < Math.min(own.length, theirs.length) && own.at(-1 - end) == theirs.at(-1 - end)) end++;
  const join = (from, to) => own.slice(from, to).join("");
  if (start > 1) made.replaceChildren(join(0, start), element("mark", "", join(start, own.length - end)), join(own.length - end));
  return made;
}

function drawLines() {
  if (!(chosen.diff in listings)) return;
  const [baseText, diffText, runs] = listings[chosen.diff];
  const base = baseText.split("\n"), diff = diffText.split("\n"), rows = [];
  const plain = line => element("div", "row", cell(line), cell(line));
  let inBase = 0, inDiff = 0;
  for (const [isEqual, removed, added] of runs) {
    const left = base.slice(inBase, inBase += removed), right = diff.slice(inDiff, inDiff += added);
    if (!isEqual) {
      for (let at = 0; at < Math.max(removed, added); at++)
        rows.push(element("div", "row changed", cell(left[at], right[at]), cell(right[at], left[at])));
    } else if ($("whole").checked || removed <= 3 * CONTEXT) {
      left.forEach(line => rows.push(plain(line)));
    } else {
      const hidden = left.slice(CONTEXT, -CONTEXT), fold = element("button", "fold", `${hidden.length} unchanged lines`);
      fold.onclick = () => fold.replaceWith(...hidden.map(plain));
      rows.push(...left.slice(0, CONTEXT).map(plain), fold, ...left.slice(-CONTEXT).map(plain));
    }
  }
  const sections = [];
  for (let at = 0; at < rows.length; at += ROWS_IN_SECTION) sections.push(element("section", "", ...rows.slice(at, at + ROWS_IN_SECTION)));
  $("lines").replaceChildren(...sections);
  $("lines").scrollTop = 0;
}

function onKey(event) {
  if (event.target == $("search") || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { j: 1, k: -1 }[event.key], next = step && listed[listed.indexOf(chosen) + step];
  if (next) location.replace(`#${next.diff}`);
  if (event.key == "/") $("search").focus();
  if (step || event.key == "/") event.preventDefault();
}

$("verdict").textContent = `${summary.compared} methods compared, ${summary.changes.length} differ`;
$("totals").textContent = totals;
$("sides").children[0].textContent = `base: ${summary.base}`;
$("sides").children[1].textContent = `diff: ${summary.diff}`;
const problems = [
  ...Object.entries(summary.unloadable).map(([path, reason]) => `${path}: ${reason}`),
  ...summary.failed.map(it => `${it.method}${it.pass ? ` in ${it.pass}` : ""}: ${it.message}\n  ${it.repeat}`),
];
$("failures").hidden = problems.length == 0;
$("failures").children[0].textContent = `${problems.length} failed`;
$("failures").children[1].textContent = problems.join("\n");
$("order").append(...[...ORDERS.keys()].map(name => new Option(name)));
$("search").oninput = $("order").onchange = list;
$("methods").onscroll = window.onresize = drawRows;
$("whole").onchange = drawLines;
window.onhashchange = choose;
document.onkeydown = onKey;
list();
choose();
