// What a reader does with a report, and should then see. It knows the page's markup, and nothing of its script.

const checks = [];
const check = (page, name, body) => checks.push({page, name, body});

function checkPage(page, next) {
  addEventListener('error', event => console.log(`FAILED ${page}: ${event.message}`));
  addEventListener('load', async () => {
    for (const {name, body} of checks.filter(it => it.page === page)) {
      try {
        await visit('');
        await body();
        console.log(`PASSED ${name}`);
      } catch (error) {
        console.log(`FAILED ${name}: ${error.message}`);
      }
    }
    if (next) location.href = `${next}.html`;
    else console.log('ALL CHECKED');
  });
}

const one = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];
const textOf = selector => all(selector).map(element => element.textContent).join('\n');
const withText = (selector, text) => all(selector).find(element => element.textContent.includes(text));
const boxOf = selector => one(selector).getBoundingClientRect();
const settled = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));

function expect(holds) {
  if (!holds()) throw new Error(`not so: ${holds}`);
}

function expectText(selector, pattern) {
  if (!pattern.test(textOf(selector))) throw new Error(`no ${pattern} in ${selector}: ${textOf(selector).slice(0, 400)}`);
}

async function visit(hash) {
  if (location.hash.slice(1) === hash) return;
  location.hash = hash;
  await new Promise(resolve => addEventListener('hashchange', resolve, {once: true}));
}

function click(element) {
  element.dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true}));
}

function press(key, selector) {
  if (selector) one(selector).focus();
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
}

function type(text) {
  one('#search').value = text;
  one('#search').dispatchEvent(new Event('input'));
}

function openMethod(name) {
  type(name);
  press('Enter', '#search');
}

// Whether a reader would find it under the pointer, without scrolling.
function isInSight(element) {
  const {x, y, width, height} = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 6)));
}

check('large', 'the first screen has the entry, the passes and the way to inlining', () => {
  expectText('#versions [aria-current]', /Tier1-OSR/);
  expect(() => one('#graph').scrollWidth > 2 * one('#graph').clientWidth);
  expect(() => isInSight(withText('.block', 'OSR entry')) && isInSight(withText('#il .landmark', 'OSR entry')));
  expect(() => ['#passes [aria-current]', '#calls-tab'].map(one).every(isInSight));
  expect(() => document.documentElement.scrollHeight <= innerHeight && !one('header.failed'));
});

check('large', 'the graph fits and zooms', () => {
  click(one('#fit'));
  const fitted = boxOf('#graph svg');
  expect(() => fitted.width <= boxOf('#graph').width && fitted.height <= boxOf('#graph').height);
  press('+', '#graph');
  expect(() => boxOf('#graph svg').height > 1.2 * fitted.height);
  click(one('#to-entry'));
  expect(() => isInSight(withText('.block', 'OSR entry')) && boxOf('.block rect').width > 80);
});

check('large', 'no line is cut, and a panel can be widened or fill the window', () => {
  expect(() => ['#il', '#code', '#diff'].map(one).every(panel => panel.scrollWidth <= panel.clientWidth));
  const width = boxOf('#code').width;
  press('ArrowLeft', '[aria-label="Width of the flow graph"]');
  expect(() => boxOf('#code').width > width + 30);
  press('f', '#code');
  expect(() => boxOf('#code').width > innerWidth - 30 && location.hash.includes('fill=code'));
  press('Escape');
  expect(() => boxOf('#code').width < innerWidth / 2 && document.activeElement === one('#code'));
});

check('large', 'each virtual call in the IR has a row, with what the guards made of it', () => {
  const callees = [...textOf('.block title').matchAll(/call virtual "(.*?)"/g)].map(match => match[1]);
  click(one('#calls-tab'));
  const rows = textOf('#calls .called');
  expect(() => callees.length > 10 && callees.every(callee => rows.includes(`virtual ${callee}`)));
  expectText('#calls .called', /guards, first for \w+:Evaluate/);
  expect(() => isInSight(one('#calls .piece')));
});

check('large', 'the keyboard keeps its place among the passes and the versions', () => {
  all('#passes a')[2].focus();
  click(document.activeElement);
  expect(() => document.activeElement === one('#passes [aria-current]') && location.hash.includes('pass=3'));
  press('ArrowDown');
  expect(() => document.activeElement === all('#passes a')[3] && location.hash.includes('pass=4'));
  one('#versions a').focus();
  click(document.activeElement);
  expect(() => document.activeElement === one('#versions [aria-current]') && location.hash === '#version=1');
});

check('large', 'another version starts at the top', async () => {
  const panels = ['#il', '#code'].map(one);
  panels.forEach(panel => panel.scrollTop = 300);
  expect(() => panels.every(panel => panel.scrollTop > 0));
  openMethod('While::Execute');
  expect(() => one('#code').scrollHeight > 2 * one('#code').clientHeight && one('#code').scrollTop === 0);
});

check('large', 'a block of Tier0 marks its IL and its register code', async () => {
  await visit('version=1');
  const block = withText('.block', 'patchpoint'), name = block.dataset.block;
  click(block);
  expectText('#il .marked', new RegExp(`^▶ patchpoint${name}`));
  expectText('#code .marked', /; patchpoint/);
  expect(() => !textOf('#code .marked').includes('IL_0000'));
});

check('large', 'search takes each spelling, and is in the address', async () => {
  const hash = textOf('#method').match(/hash=\w+/)[0];
  for (const text of ['AstInterpreter::Main', 'astinterpreter.main', 'AstInterpreter:Main(', 'main osr', `size=7, ${hash}]`]) {
    type(text);
    expectText('.row', /^AstInterpreter:Main\(\):int$/);
    expect(() => new URLSearchParams(location.hash.slice(1)).get('search') === text);
  }
  await visit('search=nothing+at+all');
  expect(() => one('#search').value === 'nothing at all' && !one('.row'));
});

check('large', 'a link to what does not exist says so', async () => {
  for (const version of ['9999', '0', 'length']) {
    await visit(`version=${version}`);
    expectText('#notice', new RegExp(`no version ${version}`));
    expect(() => !one('#il').checkVisibility() && !textOf('#method'));
  }
  await visit('pass=999&block=bb99999');
  expectText('#notice', /no pass 999.*no block bb99999/);
});

check('small', 'the removal of a repeated check shows, and its pass says so', () => {
  openMethod('Cases.Twice');
  click(withText('#passes a', 'number-values'));
  expectText('#passes [aria-current]', /\+0 −1 −1\scheck$/);
  expectText('#diff .removed', /^- +check\.null_reference [^\n]*$/);
  expectText('#diff .line:not(.removed)', /check\.null_reference/);
});

check('small', 'a block, its IL and its machine code mark each other', () => {
  openMethod('Cases.Arms');
  const arms = [['1111', '0x457'], ['2222', '0x8AE']];
  const ways = [arm => withText('.block', arm[0]), arm => withText('#il .piece', arm[0]),
    arm => withText('#code .piece', arm[1])];
  for (const way of ways) {
    for (const [arm, other] of [arms, arms.toReversed()]) {
      click(way(arm));
      for (const [selector, spelling] of [['.block.marked', 0], ['#il .marked', 0], ['#code .marked', 1]]) {
        expect(() => textOf(selector).includes(arm[spelling]) && !textOf(selector).includes(other[spelling]));
      }
    }
  }
  press('Home', '#graph');
  expectText('#il .marked', /bgt/);
  expectText('#code .marked', /cmp +esi, 0x4D/);
});

check('crash', 'a crash is at the top, with its whole trace, and opens where it happened', () => {
  expectText('header.failed #ending', /died with exit code 134: .*NullReferenceException/);
  expect(() => isInSight(one('#trace a')) && textOf('#trace').split('\n   at ').length === 993);
  expectText('#method', /^<img src=x>:<script>\(int\):int/);
  click(withText('#trace a', 'Start'));
  expectText('#il', /ldstr "<\/scrip.><!-{2}/);
  expect(() => !one('img'));
});

check('crash', 'the command is whole, and the output says what was cut', () => {
  click(one('#open-output'));
  expectText('#command', /osrjit --entry '<img src=x>:Start' tests\/report\/crash.il 'two words' '<b>'$/);
  expectText('#stdout', /^<\/scrip.>.*[\d,]+ bytes are cut here.*the last line\n$/s);
  expect(() => isInSight(one('#command')));
  one('#output').close();
});

check('crash', 'an invalid method has its name, its IL and the cause', () => {
  click(withText('#failures a', 'Invalid'));
  expectText('#notice', /cannot be compiled: .*stack/);
  expectText('#il', /12345/);
});

check('broken', 'a compilation that died opens at its last pass', () => {
  expectText('header.failed #ending', /internal error/);
  expectText('#method', /^Collatz:Length/);
  expectText('#il', /Collatz::Next/);
  expectText('#passes [aria-current]', /invert-loops/);
});

check('many', 'ten thousand methods make a small document, and each can be reached', async () => {
  expectText('#count', /^10,001 of 10,001 methods/);
  press('End', '#timeline');
  await settled();
  expect(() => all('*').length < 2000 && isInSight(withText('.row', 'M9999')));
  expectText('#notice', /--methods '\S*M9999'/);
  expectText('#coverage', /10 methods: those named by M99\?/);
  click(one('#coverage a'));
  expectText('#count', /^10 of/);
});
