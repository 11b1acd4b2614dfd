// The panels of one version. Each function returns the nodes to show.

const MOST_BLOCKS_DRAWN = 3000, MOST_LINES = 20000;

// `children` may hold strings, which become text.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of [children].flat()) node.append(child);
  return node;
}
const html = (tag, attributes, children = []) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, children = []) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
const note = text => html('div', {class: 'note'}, text);
const ilLabel = offset => 'IL_' + offset.toString(16).padStart(4, '0');
const rounded = number => String(Number(number.toPrecision(3)));

function atMost(count, items, show) {
  const rest = items.length > count ? [note(`… and ${items.length - count} more`)] : [];
  return [...items.slice(0, count).flatMap(show), ...rest];
}

function ilPanel({il, patchpoints, osr_offset}) {
  const marks = new Map([...patchpoints.map(offset => [offset, '◆ patchpoint']), [osr_offset, '▶ OSR entry']]);
  return atMost(MOST_LINES, il, ([offset, text]) => [
    ...marks.has(offset) ? [html('div', {class: 'mark'}, marks.get(offset))] : [],
    html('div', {}, [html('span', {class: 'note'}, ilLabel(offset) + ' '), text]),
  ]);
}

// Tier0 has no IR and no weights, so its graph is that of the IL.
function blocksOfIl({il, patchpoints}) {
  const targetsOf = text => /^(b[^o ]\S*|leave\S*|switch) /.test(text) ? text.match(/IL_\w+/g) ?? [] : [];
  const stops = text => /^(br|br\.s|leave|leave\.s|ret|throw|rethrow|endfinally|endfilter|jmp)( |$)/.test(text);
  const marked = new Set(patchpoints.map(ilLabel));
  const starts = new Set([...marked, ...il.flatMap(([, text]) => targetsOf(text))]);
  const blocks = [];
  let last = 'ret';
  for (const [offset, text] of il) {
    const name = ilLabel(offset);
    if (starts.has(name) || stops(last) || targetsOf(last).length) {
      if (!stops(last)) blocks.at(-1).edges.push([name]);
      blocks.push({name, edges: [], text: '', mark: marked.has(name) && 'patchpoint'});
    }
    for (const target of targetsOf(last = text)) blocks.at(-1).edges.push([target]);
    blocks.at(-1).text += text + '\n';
  }
  return blocks;
}

function graphPanel(blocks, onClick) {
  if (!blocks.length) return [note('There are no blocks.')];
  if (blocks.length > MOST_BLOCKS_DRAWN) {
    return [note(`${blocks.length} blocks are too many to draw: the limit is ${MOST_BLOCKS_DRAWN}.`)];
  }
  const heaviest = Math.max(...blocks.map(block => block.weight || 0));
  const heatOf = weight => weight > 0 ? Math.sqrt(Math.min(1, weight / heaviest)) : 0;
  const heatStyle = heat => `--heat: ${Math.round(100 * heat)}%`;
  const nodes = new Map(blocks.map(block => [block.name, {block}]));
  for (const from of nodes.values()) {
    from.edges = from.block.edges.filter(([name]) => nodes.has(name)).map(([name, likelihood]) =>
      ({from, to: nodes.get(name), likelihood, heat: heatOf(from.block.weight * likelihood)}));
  }
  const {left, width, height} = layOut([...nodes.values()]);

  const edges = [...nodes.values()].flatMap(node => node.edges).map(({from, to, likelihood, heat, back, path}) => {
    const title = `${from.block.name} → ${to.block.name}` + (likelihood >= 0 ? `, ${rounded(100 * likelihood)}%` : '');
    const look = {class: back ? 'edge back' : 'edge', style: heatStyle(heat), 'stroke-width': 1 + 3.5 * heat};
    return svg('path', {...look, d: path, 'marker-end': 'url(#arrow)'}, svg('title', {}, title));
  });
  const boxes = [...nodes.values()].map(({block, x, y}) => {
    const detail = block.mark || (block.weight >= 0 ? `weight ${rounded(block.weight)}` : '');
    const look = {class: block.mark ? 'block marked' : 'block', style: heatStyle(heatOf(block.weight))};
    const box = svg('g', {...look, transform: `translate(${x} ${y})`}, [
      svg('title', {}, block.text),
      svg('rect', {x: -NODE_WIDTH / 2, width: NODE_WIDTH, height: NODE_HEIGHT, rx: 4}),
      svg('text', {y: detail ? 13 : 20}, block.name),
      svg('text', {y: 26}, detail),
    ]);
    box.addEventListener('click', () => onClick(block.name));
    return box;
  });
  const arrowShape = {markerUnits: 'userSpaceOnUse', markerWidth: 8, markerHeight: 10, refX: 3, refY: 5, orient: 90};
  const arrow = svg('marker', {id: 'arrow', ...arrowShape}, svg('path', {d: 'M0 0L8 5L0 10z'}));
  // A graph shrinks to fit its panel, but no further than can be read.
  const size = {viewBox: `${left} 0 ${width} ${height}`, style: `width: clamp(${0.7 * width}px, 100%, ${width}px)`};
  return [svg('svg', {...size, role: 'img', 'aria-label': 'Flow graph'}, [arrow, ...edges, ...boxes])];
}

// Two passes side by side, block beside block. A line is marked if the other side's block lacks it.
function comparisonPanel([nameBefore, before], [nameAfter, after]) {
  const linesByName = blocks => new Map(blocks.map(block => [block.name, block.text.trimEnd().split('\n')]));
  const [old, fresh] = [linesByName(before), linesByName(after)];
  const side = (lines = [], others = [], change) => {
    const kept = new Set(before.length ? others : lines);
    return html('div', {}, atMost(MOST_LINES, lines, line => html('div', kept.has(line) ? {} : {class: change}, line)));
  };
  const names = [...new Set([...fresh.keys(), ...old.keys()])];
  const pairs = atMost(MOST_BLOCKS_DRAWN, names, name => html('div', {class: 'pair', 'data-block': name},
    [side(old.get(name), fresh.get(name), 'removed'), side(fresh.get(name), old.get(name), 'added')]));
  return [html('div', {class: 'pair'}, [note(nameBefore && `after ${nameBefore}`), note(`after ${nameAfter}`)]), ...pairs];
}

function inlinePanel(inlines) {
  const children = Map.groupBy(inlines.keys(), index => inlines[index].parent);
  const below = (parent, depth) => (children.get(parent) ?? []).toReversed().map(index => ({index, depth}));
  const lines = [], pending = below(null, 0);
  while (pending.length) {
    const {index, depth} = pending.pop();
    lines.push({...inlines[index], depth});
    for (const child of below(index, depth + 1)) pending.push(child);
  }
  return atMost(MOST_LINES, lines, ({callee, il_offset, inlined, reason, depth}) =>
    html('div', {class: inlined ? 'inlined' : 'declined'}, [
      `${'  '.repeat(depth)}${inlined ? '✓ inlined' : '✗ called '} ${callee}`,
      html('span', {class: 'note'}, `  at ${ilLabel(il_offset)}: ${reason}`),
    ]));
}
