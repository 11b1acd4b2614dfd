// The list of passes, and what one of them changed. Passes are counted from 1.

const blockName = number => `bb${number}`;

// A pass holds only the blocks that it changed, so the others come from the passes before it.
function blocksAfter({passes, lines, osr_offset}, number) {
  if (!number) return [];
  const latest = new Map(passes.slice(0, number).flatMap(pass => pass.changed).map(block => [block.number, block]));
  const changed = new Set(passes[number - 1].changed);
  return passes[number - 1].order.map(([id, weight], place) => {
    const block = latest.get(id), own = block.lines.map(index => lines[index]);
    return {
      name: blockName(id), weight, lines: own, text: own.join('\n'), il_offsets: block.il_offsets,
      edges: block.edges.map(([to, likelihood]) => [blockName(to), likelihood]),
      edits: changed.has(block) ? block.edits : [],
      landmark: place === 0 && (osr_offset === null ? 'entry' : 'OSR entry'),
    };
  });
}

// Such as "−2 checks, +3 blocks".
function effectOf(pass, before) {
  const signed = (change, noun) =>
    (!before ? '' : change > 0 ? '+' : '−') + counted(Math.abs(change), noun).replace(' ', '\u00a0');
  const counts = pass => ({...pass?.census, blocks: pass?.order.length});
  const parts = Object.entries(counts(pass)).flatMap(([nouns, count]) => {
    const change = count - (counts(before)[nouns] ?? 0);
    return change ? signed(change, nouns.slice(0, -1)) : [];
  });
  const growth = pass.added - pass.removed;
  if (parts.length) return parts.join(', ');
  if (growth) return signed(growth, 'instruction');
  return pass.added ? `${counted(pass.added, 'line')} rewritten or moved` : 'nothing that the text shows';
}

function showPasses(version, {passes}) {
  show('passes-tab', `Passes (${passes.length})`);
  show('passes', passes.map((pass, index) => link({version: version.number, pass: index + 1, block: undefined}, {}, [
    html('span', {}, `${String(index + 1).padStart(2, '\u00a0')} ${pass.name} `),
    html('span', {title: 'Lines of IR added and removed'},
      [html('span', {class: 'more'}, `+${pass.added} `), html('span', {class: 'fewer'}, `−${pass.removed} `)]),
    faint(effectOf(pass, passes[index - 1])),
  ])));
}

// Each line with its sign.
function applyEdits(old, {lines, edits}) {
  const signed = [];
  let [from, to] = [0, 0];
  for (const [start, gone, come] of [...edits, [old.length, 0, 0]]) {
    for (; from < start; from++) signed.push([' ', lines[to++]]);
    for (; from < start + gone; from++) signed.push(['-', old[from]]);
    for (let count = 0; count < come; count++) signed.push(['+', lines[to++]]);
  }
  return signed;
}

const diffPieces = new Pieces('diff', block => chooseBlock(block.name));

// The first pass has nothing to differ from, so it is shown whole.
function showDiff(before, after) {
  const old = new Map(before.map(block => [block.name, block.lines])), kept = new Set(after.map(block => block.name));
  const present = after.map(block => ({
    block,
    isChanged: !before.length || block.edits.length > 0,
    signed: before.length ? applyEdits(old.get(block.name) ?? [], block) : block.lines.map(text => [' ', text]),
  }));
  const lost = before.filter(block => !kept.has(block.name))
    .map(block => ({isChanged: true, signed: block.lines.map(text => ['-', text])}));
  const pieces = [...present, ...lost], isLong = pieces.reduce((sum, {signed}) => sum + signed.length, 0) > MOST_LINES;
  // The limit must not be spent on what is hidden.
  if (isLong) pieces.sort((a, b) => b.isChanged - a.isChanged);

  diffPieces.clear();
  const draw = ({block, isChanged, signed}, room) => diffPieces.add(block, signed.slice(0, room).map(([sign, text]) => {
    const weight = block && /^bb/.test(text) && sign !== '-' ? [faint(`  weight ${rounded(block.weight)}`)] : [];
    return line([`${sign} ${text}`, ...weight], {'+': 'added', '-': 'removed'}[sign]);
  }), isChanged ? '' : 'unchanged');
  const same = pieces.some(piece => piece.isChanged) ? [] : [note('The text of the IR is as it was.')];
  show('diff', [...same, ...drawWithinLimit(pieces, piece => piece.signed.length, draw)]);
}

const revealChange = () =>
  reveal(byId('diff'), byId('diff').querySelector('.marked') ?? byId('diff').querySelector('.added, .removed'));

// The list is one stop for Tab, at the present pass.
function markPass(number) {
  const list = byId('passes'), current = list.children[number - 1];
  for (const element of list.children) element.tabIndex = element === current ? 0 : -1;
  makeCurrent(list, current);
  if (list.contains(document.activeElement)) current.focus({preventScroll: true});
  reveal(list, current);
}

function setUpPasses() {
  const links = byId('passes').children;
  const place = () => ({length: links.length, index: [...links].findIndex(it => it.hasAttribute('aria-current'))});
  stepByKeys(byId('passes'), place, index => go({pass: index + 1, block: undefined}));
  byId('all-blocks').addEventListener('change', () => {
    byId('diff').classList.toggle('whole', byId('all-blocks').checked);
    revealChange();
  });
}
