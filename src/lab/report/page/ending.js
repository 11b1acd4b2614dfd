// The top of the page: what came of the run, and its command and output.

function excerpt({start, bytes_cut, end}, draw = text => text) {
  const cut = html('div', {class: 'cut'}, `${counted(bytes_cut, 'byte')} are cut here. Run the command to see them.`);
  return bytes_cut ? [draw(start), cut, draw(end)].flat() : draw(start);
}

// A deep recursion repeats one frame, so only the first of equal lines is a link.
function linkedTrace(trace) {
  const unlinked = new Map(Object.entries(run.ending.links)), nodes = [''];
  for (const text of trace.trimEnd().split('\n')) {
    const number = unlinked.get(text), indent = text.search(/\S/);
    if (unlinked.delete(text)) nodes.push(text.slice(0, indent), link(toVersion(number), {}, text.slice(indent)), '\n');
    else nodes[nodes.length - 1] += text + '\n';
  }
  return nodes;
}

function showEnding() {
  const {headline, is_failure, trace, stdout, stderr} = run.ending, name = run.program.split('/').at(-1);
  document.title = `${is_failure ? '✗ ' : ''}${name} – osrjit report`;
  document.querySelector('header').classList.toggle('failed', is_failure);
  show('program', name);
  show('ending', `The program ${headline}`);
  if (trace) show('trace', excerpt(trace, linkedTrace));
  byId('trace').hidden = byId('fold-trace').hidden = !trace;
  byId('fold-trace').addEventListener('click', () =>
    byId('fold-trace').setAttribute('aria-expanded', !byId('trace').toggleAttribute('hidden')));
  show('failures', run.versions.filter(version => version.failure).map(({number, method, failure}) =>
    html('li', {}, [link(toVersion(number), {}, method), ` – ${failure}`])));

  show('command', run.command);
  show('stdout', stdout.start ? excerpt(stdout) : note('(none)'));
  show('stderr', stderr.start ? excerpt(stderr) : note('(none)'));
  byId('open-output').addEventListener('click', () => byId('output').showModal());
}
