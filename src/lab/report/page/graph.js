// The flow graph: drawing it, and moving about in it.

const MOST_BLOCKS_DRAWN = 3000, ZOOM_STEP = 1.25, MOST_ZOOM = 3;
// A graph opens no smaller than this, at which it can still be read.
const READABLE_ZOOM = 0.8;

// `nodes` is by name, with the entry first. `view` puts the graph back in place when its panel changes size.
const graph = {nodes: new Map(), drawing: undefined, box: undefined, zoom: 1, view: () => {}};

const chooseBlock = name => go({block: name, il: undefined});
const heatStyle = heat => `--heat: ${Math.round(100 * heat)}%`;

function drawEdge({from, to, likelihood, heat, back, path}) {
  const title = `${from.block.name} → ${to.block.name}` + (likelihood >= 0 ? `, ${rounded(100 * likelihood)}%` : '');
  const look = {class: back ? 'edge back' : 'edge', style: heatStyle(heat), 'stroke-width': 1 + 3.5 * heat};
  return svg('path', {...look, d: path, 'marker-end': 'url(#arrow)'}, svg('title', {}, title));
}

function drawNode({block, heat, x, y}) {
  const caption = block.landmark || (block.weight >= 0 ? `weight ${rounded(block.weight)}` : '');
  const look = {class: block.landmark ? 'block landmark' : 'block', style: heatStyle(heat)};
  return svg('g', {...look, transform: `translate(${x} ${y})`, 'data-block': block.name}, [
    svg('title', {}, block.text),
    svg('rect', {x: -NODE_WIDTH / 2, width: NODE_WIDTH, height: NODE_HEIGHT, rx: 4}),
    svg('text', {y: caption ? 13 : 20}, block.name),
    svg('text', {y: 26}, caption),
  ]);
}

function showGraph(title, blocks) {
  show('graph-title', byId('graph-title').title = title);
  Object.assign(graph, {nodes: new Map(), drawing: undefined});
  if (!blocks.length) return show('graph', note('There are no blocks.'));
  if (blocks.length > MOST_BLOCKS_DRAWN) {
    return show('graph', note(`${counted(blocks.length, 'block')} are too many to draw. JitDumpFg has no limit.`));
  }
  const heaviest = Math.max(...blocks.map(block => block.weight || 0));
  const heatOf = weight => weight > 0 ? Math.sqrt(Math.min(1, weight / heaviest)) : 0;
  const nodes = blocks.map(block => ({block, heat: heatOf(block.weight)}));
  graph.nodes = new Map(nodes.map(node => [node.block.name, node]));
  for (const from of nodes) {
    from.edges = from.block.edges.filter(([name]) => graph.nodes.has(name)).map(([name, likelihood]) =>
      ({from, to: graph.nodes.get(name), likelihood, heat: heatOf(from.block.weight * likelihood)}));
  }
  const {left, width, height} = graph.box = layOut(nodes);
  const arrowShape = {markerUnits: 'userSpaceOnUse', markerWidth: 8, markerHeight: 10, refX: 3, refY: 5, orient: 90};
  graph.drawing = svg('svg', {viewBox: `${left} 0 ${width} ${height}`}, [
    svg('marker', {id: 'arrow', ...arrowShape}, svg('path', {d: 'M0 0L8 5L0 10z'})),
    ...nodes.flatMap(node => node.edges).map(drawEdge),
    ...nodes.map(node => node.element = drawNode(node)),
  ]);
  show('graph', graph.drawing);
  setView(viewEntry);
}

function setView(view) {
  graph.view = view;
  if (graph.drawing) view();
}

function setZoom(zoom) {
  graph.zoom = zoom;
  fill(graph.drawing, {width: graph.box.width * zoom, height: graph.box.height * zoom}, []);
}

// By the outer size, which a scroll bar does not change.
function fittingZoom() {
  const {offsetWidth, offsetHeight} = byId('graph');
  return clamp(0.001, Math.min((offsetWidth - 4) / graph.box.width, (offsetHeight - 4) / graph.box.height), 1);
}

function centreOn({x, y}) {
  const panel = byId('graph');
  panel.scrollTo((x - graph.box.left) * graph.zoom - panel.clientWidth / 2,
    (y + NODE_HEIGHT / 2) * graph.zoom - panel.clientHeight / 2);
}

function viewEntry() {
  setZoom(Math.max(READABLE_ZOOM, fittingZoom()));
  centreOn(graph.nodes.values().next().value);
}

// What is under the point stays there.
function zoomBy(factor, point) {
  if (!graph.drawing) return;
  const panel = byId('graph'), frame = panel.getBoundingClientRect(), before = graph.drawing.getBoundingClientRect();
  const {x, y} = point ?? {x: frame.x + frame.width / 2, y: frame.y + frame.height / 2};
  setView(() => {});
  setZoom(clamp(fittingZoom() / ZOOM_STEP, graph.zoom * factor, MOST_ZOOM));
  const after = graph.drawing.getBoundingClientRect(), growth = after.width / before.width;
  panel.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
}

function markGraph(names) {
  const marked = [...graph.nodes.values()]
    .filter(({block, element}) => element.classList.toggle('marked', names.has(block.name)));
  const frame = byId('graph').getBoundingClientRect();
  const isInView = ({element}) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
  };
  if (!marked.length) return;
  graph.view = () => centreOn(marked[0]);
  if (!marked.some(isInView)) graph.view();
}

function setUpGraph() {
  const panel = byId('graph');
  const commands = [
    ['zoom-in', ['+', '='], () => zoomBy(ZOOM_STEP)],
    ['zoom-out', ['-'], () => zoomBy(1 / ZOOM_STEP)],
    ['fit', ['0'], () => setView(() => setZoom(fittingZoom()))],
    ['to-entry', ['1'], () => setView(viewEntry)],
  ];
  for (const [id, keys, command] of commands) {
    byId(id).addEventListener('click', command);
    panel.addEventListener('keydown', event => keys.includes(event.key) && !hasModifier(event) && command());
  }
  const names = () => [...graph.nodes.keys()];
  stepByKeys(panel, () => ({length: graph.nodes.size, index: names().indexOf(address.block)}), at => chooseBlock(names()[at]));
  panel.addEventListener('wheel', event => {
    if (!hasModifier(event)) return;
    event.preventDefault();
    zoomBy(ZOOM_STEP ** clamp(-1, -event.deltaY / 50, 1), {x: event.clientX, y: event.clientY});
  }, {passive: false});

  let dragged = 0;
  panel.addEventListener('pointerdown', () => dragged = 0);
  panel.addEventListener('pointermove', event => {
    if (event.buttons !== 1 || event.pointerType !== 'mouse' || event.target === panel) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    panel.scrollBy(-event.movementX, -event.movementY);
  });
  panel.addEventListener('click', event => {
    const name = event.target.closest('.block')?.dataset.block;
    if (name && dragged < 5) chooseBlock(name);
  });
  new ResizeObserver(() => setView(graph.view)).observe(panel, {box: 'border-box'});
}
