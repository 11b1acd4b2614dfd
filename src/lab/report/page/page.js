// Shows what the address asks for, and draws again only what has changed, which keeps the focus where it is.

let shown = {};

function showHeading(version) {
  const hadFocus = byId('versions').contains(document.activeElement);
  show('method', version ? [version.method, faint(` hash=${hex(version.hash)}`)] : []);
  show('versions', (version?.owner.versions ?? []).map(other => link(toVersion(other.number),
    {class: other.kind, 'aria-current': other === version},
    other.title + (other.failure ? '' : `, ${counted(other.size, 'byte')}`))));
  if (hadFocus) byId('versions').querySelector('[aria-current]')?.focus();
}

function showVersion(version) {
  shown = {version};
  showHeading(version);
  byId('panels').hidden = !version?.has_detail;
  if (!version?.has_detail) return;
  const detail = detailOf(version), il = readIl(detail), isCompiled = detail.passes.length > 0;
  const lastBlocks = isCompiled ? blocksAfter(detail, detail.passes.length) : il.blocks;
  const groups = !detail.code ? [] : isCompiled ? machineGroups(detail.code, lastBlocks) : registerGroups(detail.code, il);
  shown = {version, detail, il, groups};
  byId('lower').hidden = byId('lower').previousElementSibling.hidden = !isCompiled;
  // A hidden panel would keep its scroll position.
  byId('calls').hidden = byId('passes-view').hidden = false;
  showIl(il);
  showCode(isCompiled ? 'Machine code' : version.failure ? 'Code' : 'Register code', groups);
  showPasses(version, detail);
  showCalls(detail.calls);
}

// Pass 0 is the IL, for a version that has no passes.
function showPass(number) {
  const {detail, il} = shown;
  Object.assign(shown, {pass: number, blocks: number ? blocksAfter(detail, number) : il.blocks, choice: undefined});
  if (!number) return showGraph('Graph of the IL', shown.blocks);
  findStatements(il, shown.blocks);
  showGraph(`After ${detail.passes[number - 1].name}`, shown.blocks);
  showDiff(blocksAfter(detail, number - 1), shown.blocks);
  markPass(number);
  revealChange();
}

function showTab(showsCalls) {
  if (showsCalls === shown.showsCalls) return;
  // A hidden panel could not scroll to what is marked.
  Object.assign(shown, {showsCalls, choice: undefined});
  byId('passes-view').hidden = byId('all-blocks-label').hidden = showsCalls;
  byId('calls').hidden = !showsCalls;
  byId('passes-tab').setAttribute('aria-pressed', !showsCalls);
  byId('calls-tab').setAttribute('aria-pressed', showsCalls);
  if (!showsCalls && shown.pass) {
    markPass(shown.pass);
    revealChange();
  }
}

// Marks a block with its IL and its code, or a statement with the blocks that it went into and their code.
function showChoice(block, statement) {
  const choice = block ?? statement ?? 'nothing';
  if (choice === shown.choice) return;
  shown.choice = choice;
  const statements = new Set(block?.statements ?? [statement]);
  const names = new Set((block ? [block] : shown.blocks.filter(it => it.statements.includes(statement))).map(it => it.name));
  const isMarked = group => [...group.blocks].some(name => names.has(name));
  ilPieces.mark(it => statements.has(it));
  codePieces.mark(isMarked);
  diffPieces.mark(it => names.has(it.name));
  callPieces.mark(row => statements.has(shown.il.statementAt.get(row.offsetInMethod)));
  markGraph(names);

  const count = shown.groups.filter(isMarked).flatMap(group => group.lines).filter(isInstruction).length;
  const what = block?.name ?? (statement && ilLabel(statement.offset));
  show('marked', what ? `${what}: ${count ? counted(count, 'instruction') : 'no code of its own'}` : []);
}

const numbered = (items, text) => /^\d+$/.test(text) ? items[text - 1] : undefined;

// Gives what must be said about it: nothing is silently shown in place of what a link asks for.
function showDetail() {
  const {version, detail: {passes}, il} = shown, notices = version.failure ? [version.failure] : [];
  const hasPass = numbered(passes, address.pass), pass = hasPass ? Number(address.pass) : passes.length;
  if (address.pass && !hasPass) {
    notices.push(`This version has no pass ${address.pass}.` + (pass ? ` Its last, number ${pass}, is shown.` : ''));
  }
  if (pass !== shown.pass) showPass(pass);
  showTab(address.tab === 'inlining');
  const block = shown.blocks.find(it => it.name === address.block);
  const statement = il.statementAt.get(Number(address.il?.replace(/^IL_/, '0x')));
  if (address.block && !block) notices.push(`This graph has no block ${address.block}.`);
  if (address.il && !statement) notices.push(`This method has no instruction at ${address.il}.`);
  showChoice(block, statement);
  return notices.join(' ');
}

function whyNoDetail(version) {
  if (!run.versions.length) return 'No method was compiled.';
  if (!version) return `This report has no version ${address.version}. Its versions are 1 to ${run.versions.length}.`;
  const pattern = version.method.split('(')[0].replace(/[ '!]/g, '?');
  return ['The IL, passes and code of this method were not kept. For them, make the report again with ',
    html('code', {}, `--methods '${pattern}'`)];
}

function followAddress() {
  const version = address.version ? numbered(run.versions, address.version) : firstVersion();
  if (version !== shown.version || !version) showVersion(version);
  showFilled(address.fill);
  showTimeline(address.search ?? '', version?.owner);
  show('notice', version?.has_detail ? showDetail() || [] : whyNoDetail(version));
}

showEnding();
setUpTimeline();
setUpPanels();
setUpGraph();
setUpPasses();
byId('passes-tab').addEventListener('click', () => go({tab: undefined}));
byId('calls-tab').addEventListener('click', () => go({tab: 'inlining'}));
addEventListener('address', followAddress);
followAddress();
