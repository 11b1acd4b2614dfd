// The timeline, the search, and which version and pass are shown. The address holds that choice: #version=3&pass=2.

const [runElement, ...detailElements] = document.querySelectorAll('script[type="application/json"]');
const run = JSON.parse(runElement.textContent);
const byId = id => document.getElementById(id);
const hex = hash => '0x' + hash.toString(16).padStart(8, '0');

function show(id, children) {
  byId(id).replaceChildren();
  fill(byId(id), {}, children);
}

// A tier is of the first kind whose name it contains.
const KINDS = [['OSR', 'osr'], ['Instrumented', 'instrumented'], ['MinOpts', 'minopts'], ['FullOpts', 'optimized'],
  ['Tier1', 'optimized'], ['Tier0', 'tier0']];
const kindOf = tier => KINDS.find(([part]) => tier.includes(part))?.[1] ?? 'tier0';

run.versions.forEach((version, index) => version.number = index + 1);
const methods = Map.groupBy(run.versions, version => version.method);
const rows = new Map();

function showRun() {
  document.title = `${run.program} – osrjit report`;
  show('program', run.program.split('/').at(-1));
  show('ending', `The program ${run.ending}`);
  show('output', `${run.settings} osrjit ${run.program}\n\n${run.output}`.trimStart());
  const legend = {tier0: 'Tier0', instrumented: 'Instrumented', osr: 'OSR', optimized: 'Tier1, FullOpts', minopts: 'MinOpts'};
  show('legend', Object.entries(legend).map(([kind, name]) => html('span', {class: kind}, name)));
  for (const [method, versions] of methods) {
    const dots = versions.map(({number, tier}) => html('a', {
      href: `#version=${number}`, class: kindOf(tier), title: `${number}: ${tier}`,
      style: `left: ${100 * (number - 1) / Math.max(1, run.versions.length - 1)}%`,
    }));
    const link = html('a', {href: `#version=${versions.at(-1).number}`, title: method}, method);
    const words = [method, hex(versions[0].hash), ...versions.map(version => version.tier)].join(' ').toLowerCase();
    rows.set(method, {words, element: html('li', {}, [link, html('div', {class: 'track'}, dots)])});
  }
  show('timeline', [...rows.values()].map(row => row.element));
}

function search() {
  const wanted = byId('search').value.toLowerCase().split(/\s+/);
  let count = 0;
  for (const {words, element} of rows.values()) {
    element.hidden = !wanted.every(word => words.includes(word));
    count += !element.hidden;
  }
  show('count', `${count} of ${rows.size} methods, with their versions in the order of the log`);
}

function choose(container, element) {
  container.querySelector('.chosen')?.classList.remove('chosen');
  element?.classList.add('chosen');
  element?.scrollIntoView({block: 'nearest'});
}

function scrollToFirst(id, selector) {
  const panel = byId(id), top = panel.querySelector(selector)?.offsetTop ?? 0;
  panel.scrollTop = top > panel.clientHeight / 2 ? top - panel.clientHeight / 4 : 0;
}

let shown = {};

function showVersion(version) {
  const details = JSON.parse(detailElements[version.number - 1].textContent);
  shown = {version, details};
  choose(byId('timeline'), rows.get(version.method).element);
  show('method', [version.method, html('span', {class: 'note'}, ` hash=${hex(version.hash)}`)]);
  show('versions', methods.get(version.method).map(({number, tier, size}) => html('a',
    {href: `#version=${number}`, class: kindOf(tier) + (number === version.number ? ' chosen' : '')},
    `${number}: ${tier}, ${size} bytes`)));
  show('il', ilPanel(details));
  scrollToFirst('il', '.mark');
  show('code-title', details.passes.length ? 'Machine code' : 'Register code');
  show('code', atMost(MOST_LINES, details.code.split('\n'), line =>
    /^\s*;/.test(line) ? html('span', {class: 'note'}, line.replace(/^\s+/, '       ') + '\n') : line + '\n'));
  show('inlines', inlinePanel(details.inlines));
  byId('inlines-section').hidden = !details.inlines.length;
  byId('passes-section').hidden = !details.passes.length;
}

function showPass(number) {
  const {version, details} = shown;
  if (!details.passes.length) {
    show('graph-title', 'Flow graph of the IL');
    return show('graph', graphPanel(blocksOfIl(details), () => {}));
  }
  const pass = number => {
    const [name, indices] = details.passes[number - 1] ?? ['', []];
    return [name, indices.map(index => details.blocks[index])];
  };
  if (!details.passes[number - 1]) number = details.passes.length;
  const [name, blocks] = pass(number);
  const mark = details.osr_offset !== null && 'OSR entry';
  const revealBlock = name =>
    choose(byId('comparison'), [...byId('comparison').children].find(pair => pair.dataset.block === name));
  show('graph-title', `Flow graph after ${name}`);
  show('graph', graphPanel(blocks.map((block, index) => index ? block : {...block, mark}), revealBlock));
  show('passes', details.passes.map(([name], index) =>
    html('a', {href: `#version=${version.number}&pass=${index + 1}`, class: index + 1 === number ? 'chosen' : ''}, name)));
  show('comparison', comparisonPanel(pass(number - 1), pass(number)));
  scrollToFirst('comparison', '.added, .removed');
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  if (address.has('search')) byId('search').value = address.get('search');
  search();
  const firstOf = kind => run.versions.find(version => kindOf(version.tier) === kind);
  const version = run.versions[address.get('version') - 1] ?? firstOf('osr') ?? firstOf('optimized') ?? run.versions[0];
  if (!version) return document.querySelector('main').replaceChildren(note('No method was compiled.'));
  if (version !== shown.version) showVersion(version);
  showPass(Number(address.get('pass')));
}

showRun();
followAddress();
byId('search').addEventListener('input', search);
addEventListener('hashchange', followAddress);
