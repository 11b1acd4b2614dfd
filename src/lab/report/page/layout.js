// Lays a flow graph out in rows, in time that is near-linear in what is drawn.
//
// A block lies one row below its lowest predecessor, back edges aside. An edge gets a thin stand-in in each row
// that it passes, which keeps it clear of the blocks there. Sweeps then order each row by its neighbours' places.

const NODE_WIDTH = 104, NODE_HEIGHT = 32, ROW_GAP = 24, COLUMN_GAP = 14, SWEEPS = 8;
// Past this many stand-ins, edges go straight and may cross blocks.
const MOST_STAND_INS = 40000;

// Marks the back edges, and returns the nodes in reverse postorder.
function walk(nodes) {
  const postorder = [];
  for (const root of nodes) {
    const path = root.state ? [] : [{node: root, next: 0}];
    while (path.length) {
      const step = path.at(-1), edge = step.node.edges[step.next++];
      step.node.state = edge ? 'open' : 'done';
      if (!edge) postorder.push(path.pop().node);
      else if (edge.to.state === 'open') edge.back = true;
      else if (!edge.to.state) path.push({node: edge.to, next: 0});
    }
  }
  return postorder.reverse();
}

// The rows that an edge passes, in its direction. A back edge runs beside both of its ends.
function rowsPassed({from, to, back}) {
  const count = back ? from.row - to.row + 1 : to.row - from.row - 1;
  return Array.from({length: count}, (_, index) => back ? from.row - index : from.row + index + 1);
}

// Puts each item of a row as near to its `wanted` place as their order and widths allow, by pooling the ones that
// would overlap and centring each pool.
function pack(row) {
  const pools = [];
  let left = 0;
  for (const item of row) {
    item.offset = left + item.width / 2;
    left += item.width + COLUMN_GAP;
    let pool = {count: 1, sum: item.wanted - item.offset};
    while (pools.length && pools.at(-1).sum / pools.at(-1).count > pool.sum / pool.count) {
      const previous = pools.pop();
      pool = {count: pool.count + previous.count, sum: pool.sum + previous.sum};
    }
    pools.push(pool);
  }
  let index = 0;
  for (const {count, sum} of pools) {
    for (const item of row.slice(index, index += count)) item.x = item.offset + sum / count;
  }
}

// Nodes have `edges`, each with `from`, `to` and a `heat` from 0 to 1. Gives each node its `x` and `y`, and each edge
// its `path`. Returns the view box.
function layOut(nodes) {
  const order = walk(nodes), edges = order.flatMap(node => node.edges), rows = [];
  for (const node of order) Object.assign(node, {row: 0, width: NODE_WIDTH, links: []});
  for (const {from, to, back} of edges) if (!back) to.row = Math.max(to.row, from.row + 1);
  for (const node of order) (rows[node.row] ??= []).push(node);

  const hasRoom = edges.reduce((sum, {from, to}) => sum + Math.abs(from.row - to.row), 0) <= MOST_STAND_INS;
  for (const edge of edges) {
    edge.via = hasRoom ? rowsPassed(edge).map(row => ({row, width: 0, links: []})) : [];
    for (const standIn of edge.via) rows[standIn.row].push(standIn);
    const chain = [edge.from, ...edge.via, edge.to];
    for (let index = 1; index < chain.length; index++) {
      const [a, b] = [chain[index - 1], chain[index]];
      // Hot edges and long ones are the first to be straightened.
      const pull = a.row === b.row ? 0.05 : (a.width || b.width ? 1 : 4) + 3 * edge.heat;
      a.links.push({other: b, pull});
      b.links.push({other: a, pull});
    }
  }

  for (const row of rows) for (const item of row) item.x = item.width ? 0 : NODE_WIDTH;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of sweep % 2 ? rows.toReversed() : rows) {
      for (const item of row) {
        const links = sweep ? item.links : item.links.filter(({other}) => other.row < item.row);
        const pull = links.reduce((sum, link) => sum + link.pull, 0);
        item.wanted = pull ? links.reduce((sum, link) => sum + link.other.x * link.pull, 0) / pull : item.x;
      }
      pack(row.sort((a, b) => a.wanted - b.wanted));
    }
  }

  let [left, right] = [Infinity, -Infinity];
  for (const item of rows.flat()) {
    item.y = ROW_GAP + item.row * (NODE_HEIGHT + ROW_GAP);
    [left, right] = [Math.min(left, item.x - item.width / 2), Math.max(right, item.x + item.width / 2)];
  }
  for (const edge of edges) edge.path = pathOf(edge);
  const width = right - left + 2 * COLUMN_GAP, height = rows.length * (NODE_HEIGHT + ROW_GAP) + ROW_GAP;
  return {left: left - COLUMN_GAP, width, height};
}

// Leaves the bottom of a block and enters the top of another, each on the side that faces the edge's course.
function pathOf({from, to, via, back}) {
  const port = (node, towards) => node.x + Math.max(-40, Math.min(40, (towards.x - node.x) / 3));
  const bend = ROW_GAP * 0.6, direction = back ? -1 : 1;
  let [x, y, heading] = [port(from, via[0] ?? to), from.y + NODE_HEIGHT, 1];
  let path = `M${x} ${y}`;
  const curveTo = (endX, endY, endHeading) => {
    path += `C${x} ${y + bend * heading} ${endX} ${endY - bend * endHeading} ${endX} ${endY}`;
    [x, y, heading] = [endX, endY, endHeading];
  };
  for (const standIn of via) {
    curveTo(standIn.x, standIn.y + (back ? NODE_HEIGHT : 0), direction);
    path += `V${y += NODE_HEIGHT * direction}`;
  }
  curveTo(port(to, via.at(-1) ?? from), to.y - 5, 1);
  return path;
}
