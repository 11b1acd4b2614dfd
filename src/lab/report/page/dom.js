// Making nodes, and what all panels do alike.
'use strict';

const MOST_LINES = 20000;

const byId = id => document.getElementById(id);

// `children` may hold strings, which become text. An attribute that is false is left out.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) if (value !== false) node.setAttribute(name, value);
  for (const child of [children].flat()) node.append(child);
  return node;
}
const html = (tag, attributes, children = []) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, children = []) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
const note = text => html('div', {class: 'note'}, text);
const faint = text => html('span', {class: 'note'}, text);

// A long name wraps between its parts.
const BETWEEN_PARTS = /(?<=[a-z\d][.\/+]|[(\]]|::)(?=[A-Za-z])|(?<=,)(?=\w)/;
const breakable = child => typeof child !== 'string' || child.length < 30 ? child
  : child.split(BETWEEN_PARTS).flatMap((part, index) => index ? [html('wbr', {}), part] : part);
const line = (children, look = '') => html('div', {class: `line ${look}`}, [children].flat().flatMap(breakable));

function show(id, children) {
  byId(id).replaceChildren();
  fill(byId(id), {}, children).scrollTo(0, 0);
}

const grouped = number => number.toLocaleString('en');
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
const rounded = number =>
  number && (number < 1e-3 || number >= 1e7) ? number.toExponential(1) : String(Number(number.toPrecision(3)));
const clamp = (least, number, most) => Math.max(least, Math.min(number, most));
const hasModifier = event => event.ctrlKey || event.metaKey || event.altKey;

// The nodes for as many pieces as have MOST_LINES between them. `draw` is told how many lines it may use.
function drawWithinLimit(pieces, lengthOf, draw) {
  const nodes = [];
  let room = MOST_LINES;
  for (const piece of pieces) {
    if (room > 0) nodes.push(draw(piece, room));
    room -= lengthOf(piece);
  }
  return room < 0 ? [...nodes, note(`… and ${counted(-room, 'more line')}, which JitDump prints`)] : nodes;
}

// Scrolls only this panel, and only if the element's start is out of sight.
function reveal(panel, element) {
  if (!element) return;
  const top = element.getBoundingClientRect().top - panel.getBoundingClientRect().top;
  const needed = Math.min(element.offsetHeight, panel.clientHeight / 2);
  if (top < 0 || top + needed > panel.clientHeight) panel.scrollTop += top - panel.clientHeight / 4;
}

function makeCurrent(container, element) {
  container.querySelector('[aria-current]')?.removeAttribute('aria-current');
  element?.setAttribute('aria-current', 'true');
}

// Lets the arrow keys, Home and End move through a list. `place` gives its length and the present index, or -1.
function stepByKeys(element, place, choose) {
  element.addEventListener('keydown', event => {
    const {length, index} = place();
    const wanted = {ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: length - 1}[event.key];
    if (wanted === undefined || !length || hasModifier(event)) return;
    event.preventDefault();
    choose(clamp(0, wanted, length - 1));
  });
}

// A panel of pieces, each of which may be marked, and chosen by a click or by keys.
class Pieces {
  #panel;
  #pieces = [];
  #cursor = -1;

  constructor(id, choose) {
    this.#panel = byId(id);
    const chooseAt = index => choose(this.#reachable()[this.#cursor = index].item);
    this.#panel.addEventListener('click', event => {
      const index = this.#reachable().findIndex(({element}) => element.contains(event.target));
      // Selecting text ends in a click too.
      if (index >= 0 && getSelection().isCollapsed) chooseAt(index);
    });
    stepByKeys(this.#panel, () => ({length: this.#reachable().length, index: this.#cursor}), index => {
      const {element} = this.#reachable()[index];
      chooseAt(index);
      reveal(this.#panel, element);
    });
  }

  #reachable() {
    return this.#pieces.filter(({element}) => element.checkVisibility());
  }

  clear() {
    [this.#pieces, this.#cursor] = [[], -1];
  }

  // Without an item, it cannot be chosen.
  add(item, children, look = '') {
    const element = html('div', {class: `piece ${item ? 'choosable' : ''} ${look}`}, children);
    if (item) this.#pieces.push({item, element});
    return element;
  }

  // Brings the first into view, unless the choice was made here.
  mark(isMarked) {
    const atCursor = this.#reachable()[this.#cursor];
    const marked = this.#pieces.filter(({item, element}) => element.classList.toggle('marked', isMarked(item)));
    const stays = marked.includes(atCursor);
    this.#cursor = this.#reachable().indexOf(stays ? atCursor : marked[0]);
    if (!stays) reveal(this.#panel, marked[0]?.element);
  }
}
