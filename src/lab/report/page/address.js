// The address holds all that is shown: #version=3&pass=2&block=bb4&search=osr. Every choice goes through it.

const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const writeAddress = parts =>
  '#' + new URLSearchParams(Object.entries(parts).filter(([, value]) => (value ?? '') !== ''));

let address = readAddress();

// An undefined part is removed. Back returns to before a `step`, and skips lesser changes.
function go(changes, {step = false} = {}) {
  const hash = writeAddress({...address, ...changes});
  address = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  dispatchEvent(new Event('address'));
  // Last, since a browser may refuse when a key repeats quickly.
  if (hash !== location.hash) history[step ? 'pushState' : 'replaceState'](null, '', hash);
}

addEventListener('hashchange', () => {
  address = readAddress();
  dispatchEvent(new Event('address'));
});

// A real link, which can be copied or opened in a new tab. A plain click keeps the rest of the address.
function link(changes, attributes, children) {
  const element = html('a', {href: writeAddress(changes), ...attributes}, children);
  element.addEventListener('click', event => {
    event.stopPropagation();
    if (hasModifier(event) || event.shiftKey) return;
    event.preventDefault();
    go(changes, {step: true});
  });
  return element;
}

const toVersion = number => ({version: number, pass: undefined, block: undefined, il: undefined});
