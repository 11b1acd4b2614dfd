// Inlining: each call, under the inlined call that brought it in.

const FATES = {inlined: '✓ inlined', called: '✗ called', helper: '· helper', gone: '· gone'};

const fateOf = call => call.fate.inlined === undefined ? call.fate : 'inlined';
const callPieces = new Pieces('calls', row => chooseIl(row.offsetInMethod));

// In the order of the IL, each followed by the calls of its body.
function callTree(calls) {
  const inFrame = Map.groupBy(calls.toSorted((a, b) => a.il_offset - b.il_offset), call => call.frame);
  const below = (frame, parent) => (inFrame.get(frame) ?? []).toReversed().map(call =>
    ({...call, depth: parent ? parent.depth + 1 : 0, offsetInMethod: parent?.offsetInMethod ?? call.il_offset}));
  const rows = [], pending = below(0);
  while (pending.length) {
    rows.push(pending.pop());
    for (const child of below(rows.at(-1).fate.inlined, rows.at(-1))) pending.push(child);
  }
  return rows;
}

function showCalls(calls) {
  const count = fate => grouped(calls.filter(call => fateOf(call) === fate).length);
  show('calls-tab', `Inlining (${count('inlined')} inlined, ${count('called')} called)`);
  callPieces.clear();
  const draw = row => fill(callPieces.add(row, [
    line([faint(ilLabel(row.il_offset) + ' '), html('span', {class: 'fate'}, FATES[fateOf(row)].padEnd(10)), row.callee]),
    line(row.reason, 'note'),
  ], fateOf(row)), {style: `--depth: ${row.depth}`}, []);
  show('calls', calls.length ? drawWithinLimit(callTree(calls), () => 1, draw) : note('There are no calls.'));
}
