// The listing, cut into groups of lines. Each group has the names of the blocks whose code it is.

const isInstruction = text => /^\s+[^;\s]/.test(text);

// A label names its block. One that the back end made, for an edge or a slow path, goes with the blocks that lead there.
function machineGroups(code, lastBlocks) {
  const known = new Set(lastBlocks.map(block => block.name)), byLabel = new Map();
  const groups = code.trimEnd().split('\n\n').map(text => {
    const [, label, name] = text.match(/^(G_M\w+):(?:.* (bb\d+))?/) ?? [];
    const group = {lines: text.split('\n'), label, isOwn: known.has(name), blocks: new Set(known.has(name) ? [name] : [])};
    byLabel.set(label, group);
    return group;
  });
  groups.forEach((group, index) => {
    if (!group.isOwn) return;
    const instructions = group.lines.filter(isInstruction);
    const reached = instructions.flatMap(text => text.match(/G_M\w+/g) ?? []).map(label => byLabel.get(label));
    if (!/^\s+(jmp|ret|ud2|int3)\b/.test(instructions.at(-1))) reached.push(groups[index + 1]);
    for (const other of reached) if (other?.label && !other.isOwn) group.blocks.forEach(name => other.blocks.add(name));
  });
  return groups;
}

// Most lines of register code have their IL offset. The others belong to the one before, or after a label to the next.
function registerGroups(code, il) {
  const groups = [];
  for (const text of code.trimEnd().split('\n')) {
    const [, offset] = text.match(/^  \w+  \w+ +IL_(\w+)/) ?? [];
    const name = il.statementAt.get(parseInt(offset, 16))?.block.name, last = groups.at(-1);
    const startsGroup = !last || /^(\w+:|$)/.test(text) || name && last.blocks.size && !last.blocks.has(name);
    if (startsGroup) groups.push({lines: [], isOwn: true, blocks: new Set()});
    groups.at(-1).lines.push(text);
    if (name) groups.at(-1).blocks.add(name);
  }
  return groups;
}

function codeLine(text) {
  const [, code, comment = ''] = text.replace(/^\s+/, '  ').match(/^(.*?)((?:^|\s);.*)?$/s);
  return line([code, faint(comment)], /^\w+:/.test(code) ? 'label' : '');
}

// The code is that of the last pass.
const codePieces = new Pieces('code', ({blocks: [block]}) => go({block, il: undefined, pass: undefined}));

function showCode(title, groups) {
  codePieces.clear();
  const draw = (group, room) => codePieces.add(group.blocks.size && group, group.lines.slice(0, room).map(codeLine));
  show('code-title', title);
  show('code', groups.length ? drawWithinLimit(groups, group => group.lines.length, draw) : note('No code was made.'));
}
