// The run, its methods and their versions.

const run = JSON.parse(byId('run').textContent);
const detailOf = version => JSON.parse(byId(`detail-${version.number}`).textContent);
const hex = hash => '0x' + hash.toString(16).padStart(8, '0');

// A tier is of the first kind whose name it contains.
const KINDS = [['OSR', 'osr'], ['MinOpts', 'minopts'], ['Instrumented', 'instrumented'], ['FullOpts', 'optimized'],
  ['Tier1', 'optimized']];

run.versions.forEach((version, index) => {
  version.number = index + 1;
  version.kind = version.failure ? 'failed' : KINDS.find(([part]) => version.tier.includes(part))?.[1] ?? 'tier0';
  version.title = version.failure ? `Failed${version.tier && ': ' + version.tier}` : `${version.number}: ${version.tier}`;
});

const methods = [...Map.groupBy(run.versions, version => version.method)].map(([name, versions]) => {
  const method = {name, versions, hasDetail: versions.some(version => version.has_detail)};
  for (const version of versions) version.owner = method;
  return method;
});

// What a reader most likely came for: the place of a failure, or else an OSR version.
function firstVersion() {
  const detailed = run.versions.filter(version => version.has_detail);
  const {trace, links} = run.ending;
  const unfinished = detailed.find(version => version.failure && version.tier);
  const traced = run.versions[links[trace?.start.split('\n').find(text => Object.hasOwn(links, text))] - 1];
  const firstOf = kind => detailed.find(version => version.kind === kind);
  return unfinished ?? traced ?? firstOf('osr') ?? firstOf('optimized') ?? detailed[0] ?? run.versions[0];
}
