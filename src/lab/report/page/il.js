// The IL, cut into basic blocks and those into statements. A statement is what the other panels point at: most of its
// instructions only move values on the stack, and leave no trace in the IR.

const ilLabel = offset => 'IL_' + offset.toString(16).padStart(4, '0');
const targetsOf = text => /^(b[^o ]\S*|leave\S*|switch)\s/.test(text) ? text.match(/IL_\w+/g) ?? [] : [];
const fallsThrough = text => !/^(br|br\.s|leave|leave\.s|ret|throw|rethrow|endfinally|endfilter|jmp)( |$)/.test(text);
const endsStatement = text => /^(st|call|newobj|pop|init|cp)/.test(text);

// The blocks have the form that the graph takes: they are all that Tier0 has.
function readIl({il, patchpoints, osr_offset}) {
  const landmarks = new Map([...patchpoints.map(offset => [offset, 'patchpoint']), [osr_offset, 'OSR entry']]);
  const targets = new Set(il.flatMap(([, text]) => targetsOf(text)));
  const blocks = [], statements = [], statementAt = new Map();
  let last = 'ret';
  for (const [offset, text] of il) {
    const name = ilLabel(offset), landmark = landmarks.get(offset);
    const startsBlock = targets.has(name) || landmark || !fallsThrough(last) || targetsOf(last).length;
    if (startsBlock) {
      if (fallsThrough(last)) blocks.at(-1).edges.push([name]);
      blocks.push({name, landmark, edges: [], text: '', statements: []});
    }
    const block = blocks.at(-1);
    if (startsBlock || endsStatement(last)) {
      statements.push({offset, landmark, block, instructions: []});
      block.statements.push(statements.at(-1));
    }
    statements.at(-1).instructions.push([name, text]);
    statementAt.set(offset, statements.at(-1));
    for (const target of targetsOf(last = text)) block.edges.push([target]);
    block.text += text + '\n';
  }
  return {blocks, statements, statementAt};
}

// Gives each block of IR its statements. One that has left no instruction anywhere goes with its neighbour.
function findStatements(il, irBlocks) {
  const named = irBlocks.map(block => new Set(block.il_offsets.flatMap(offset => il.statementAt.get(offset) ?? [])));
  const companions = new Map(named.flatMap(statements => [...statements].map(statement => [statement, []])));
  for (const {statements} of il.blocks) {
    let leader = statements.find(statement => companions.has(statement));
    for (const statement of leader ? statements : []) {
      if (companions.has(statement)) leader = statement;
      companions.get(leader).push(statement);
    }
  }
  irBlocks.forEach((block, index) => block.statements = [...named[index]].flatMap(leader => companions.get(leader)));
}

const chooseIl = offset => go({il: ilLabel(offset), block: undefined});
const ilPieces = new Pieces('il', statement => chooseIl(statement.offset));

function showIl({statements}) {
  ilPieces.clear();
  const draw = (statement, room) => ilPieces.add(statement, [
    ...statement.landmark ? [line(`▶ ${statement.landmark}`, 'landmark')] : [],
    ...statement.instructions.slice(0, room).map(([name, text]) => line([faint(name + ' '), text])),
  ]);
  show('il', statements.length ? drawWithinLimit(statements, it => it.instructions.length, draw) : note('It has no IL.'));
  reveal(byId('il'), byId('il').querySelector('.landmark')?.parentElement);
}
