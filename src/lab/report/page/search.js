// Which methods a search finds. It takes a name as the log, IL, C# or a trace spells it.

const ONLY_DETAILED = 'has:detail';

const evenlySpelled = text => text.toLowerCase().replace(/::|[:+\/]/g, '.');

// As C# and traces have it: `List.Add` for "List`1[int].Add".
function withoutTypeArguments(name) {
  let bare = '', depth = 0;
  for (const letter of name.split('(')[0]) {
    depth += letter === '[';
    if (!depth) bare += letter;
    depth -= letter === ']';
  }
  return `${bare} ${bare.replace(/`\d+/g, '')}`;
}

const wordsOf = method => method.words ??= evenlySpelled([method.name, withoutTypeArguments(method.name),
  hex(method.versions[0].hash), ...method.versions.map(({tier, failure}) => failure ? `${tier} failed` : tier)].join(' '));

function methodsFoundBy(search) {
  // A hash settles it, so a whole line of the log or of a listing can be pasted.
  const [, digits] = search.match(/hash[= ]\s*(?:0x)?([0-9a-f]+)\b/i) ?? [];
  if (digits) {
    const has = hash => hash === parseInt(digits, 16) || hex(hash).startsWith('0x' + digits.toLowerCase());
    return methods.filter(method => has(method.versions[0].hash));
  }
  const words = evenlySpelled(search.replace(ONLY_DETAILED, ' ')).split(/[\s*]+/).filter(Boolean);
  const candidates = search.includes(ONLY_DETAILED) ? methods.filter(method => method.hasDetail) : methods;
  return candidates.filter(method => words.every(word => wordsOf(method).includes(word)));
}
