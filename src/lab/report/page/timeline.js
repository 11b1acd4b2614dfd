// A row for each method that the search finds. Only the rows in view exist, so their number costs nothing.

const ROW_HEIGHT = 38, DOT_GAP = 9;
const LEGEND = {tier0: 'Tier0', instrumented: 'Instrumented', osr: 'OSR', optimized: 'Tier1, FullOpts', minopts: 'MinOpts',
  failed: 'Failed'};

const timeline = {search: undefined, found: [], chosen: undefined};

const chooseMethod = (method, options) => go(toVersion(method.versions.at(-1).number), options);

// Without its namespace, and in parts: the signature gives way first, and then the class.
function shortName(name) {
  const [, owner, member, rest] = name.match(/^(?:[^[:+]*\.)?([^:]*)(:?[^[(]*)(.*)$/s);
  return [html('span', {class: 'owner'}, owner), html('span', {}, member), html('span', {class: 'signature note'}, rest)];
}

function timelineRow(method, index) {
  // Versions that follow closely are moved apart, so that each dot can be seen.
  const gaps = method.versions.length - 1, gap = Math.min(DOT_GAP, 10 * DOT_GAP / gaps);
  const dots = method.versions.map(({number, kind, title}, place) => link(toVersion(number), {
    class: kind, title, tabindex: -1,
    style: `left: calc((100% - ${gaps * gap}px) * ${(number - 1) / Math.max(1, run.versions.length - 1)} + ${place * gap}px)`,
  }));
  const row = html('div', {
    id: `row-${index}`, class: method.hasDetail ? 'row' : 'row bare', title: method.name,
    style: `top: ${index * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px`,
    role: 'option', 'aria-selected': String(method === timeline.chosen),
    'aria-posinset': index + 1, 'aria-setsize': timeline.found.length,
  }, [html('div', {class: 'name'}, shortName(method.name)), html('div', {class: 'track'}, dots)]);
  row.addEventListener('click', () => chooseMethod(method, {step: true}));
  return row;
}

function drawRows() {
  const first = Math.max(0, Math.floor(byId('timeline').scrollTop / ROW_HEIGHT) - 10);
  const inView = timeline.found.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 20);
  if (byId('rows').contains(document.activeElement)) byId('timeline').focus();
  show('rows', inView.map((method, index) => timelineRow(method, first + index)));
}

function showTimeline(search, chosen) {
  if (search === timeline.search && chosen === timeline.chosen) return;
  const panel = byId('timeline');
  if (search !== timeline.search) {
    timeline.found = methodsFoundBy(byId('search').value = search);
    show('count', `${grouped(timeline.found.length)} of ${counted(methods.length, 'method')}, in the order of the log`);
    byId('rows').style.height = `${timeline.found.length * ROW_HEIGHT}px`;
    panel.scrollTop = 0;
  }
  const index = timeline.found.indexOf(chosen), top = index * ROW_HEIGHT;
  if (index >= 0 && chosen !== timeline.chosen) {
    panel.scrollTop = clamp(top + ROW_HEIGHT - panel.clientHeight, panel.scrollTop, top);
  }
  Object.assign(timeline, {search, chosen});
  panel.setAttribute('aria-activedescendant', index >= 0 ? `row-${index}` : '');
  drawRows();
}

function setUpTimeline() {
  const kinds = new Set(run.versions.map(version => version.kind));
  show('legend', Object.keys(LEGEND).filter(kind => kinds.has(kind)).map(kind => html('span', {class: kind}, LEGEND[kind])));
  const detailed = methods.filter(method => method.hasDetail).length;
  if (detailed < methods.length) {
    show('coverage', ['IL, passes and code are kept for ', link({search: ONLY_DETAILED}, {}, counted(detailed, 'method')),
      run.patterns ? `: those named by ${run.patterns}` : ' that matter most.']);
  }

  const place = () => ({length: timeline.found.length, index: timeline.found.indexOf(timeline.chosen)});
  stepByKeys(byId('timeline'), place, index => chooseMethod(timeline.found[index]));
  byId('timeline').addEventListener('scroll', drawRows);
  addEventListener('resize', drawRows);
  byId('search').addEventListener('input', () => go({search: byId('search').value}));
  byId('search').addEventListener('keydown', event => {
    if (!['Enter', 'ArrowDown'].includes(event.key) || !timeline.found.length) return;
    event.preventDefault();
    chooseMethod(timeline.found[0], {step: true});
    byId('timeline').focus();
  });
  addEventListener('keydown', event => {
    if (event.key !== '/' || hasModifier(event) || event.target === byId('search')) return;
    event.preventDefault();
    byId('search').focus();
    byId('search').select();
  });
}
