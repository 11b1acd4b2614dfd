// The room that each panel has: a splitter moves it between two neighbours, and a button gives one the whole window.

const LEAST_PANEL_SIZE = 60, KEY_STEP = 40;

function setUpSplitter(splitter) {
  const [before, after] = [splitter.previousElementSibling, splitter.nextElementSibling];
  const isAcross = splitter.parentElement.classList.contains('across');
  const sizeOf = element => element.getBoundingClientRect()[isAcross ? 'width' : 'height'];
  const shareOf = element => Number(getComputedStyle(element).flexGrow);
  const moveBy = pixels => {
    const room = sizeOf(before) + sizeOf(after), shares = shareOf(before) + shareOf(after);
    const least = LEAST_PANEL_SIZE / room, part = clamp(least, shareOf(before) / shares + pixels / room, 1 - least);
    [before.style.flexGrow, after.style.flexGrow] = [shares * part, shares * (1 - part)];
    splitter.setAttribute('aria-valuenow', Math.round(100 * part));
  };
  fill(splitter, {
    role: 'separator', tabindex: 0, 'aria-orientation': isAcross ? 'vertical' : 'horizontal',
    'aria-valuenow': Math.round(100 * shareOf(before) / (shareOf(before) + shareOf(after))),
  }, []);
  splitter.addEventListener('pointerdown', event => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  splitter.addEventListener('pointermove', event => {
    if (!splitter.hasPointerCapture(event.pointerId)) return;
    const {x, y, width, height} = splitter.getBoundingClientRect();
    moveBy(isAcross ? event.clientX - x - width / 2 : event.clientY - y - height / 2);
  });
  splitter.addEventListener('keydown', event => {
    const direction = (isAcross ? {ArrowLeft: -1, ArrowRight: 1} : {ArrowUp: -1, ArrowDown: 1})[event.key];
    if (!direction || hasModifier(event)) return;
    event.preventDefault();
    moveBy(direction * KEY_STEP);
  });
}

const sections = [...document.querySelectorAll('[data-panel]')];

function setUpPanels() {
  document.querySelectorAll('.splitter').forEach(setUpSplitter);
  for (const section of sections) {
    const name = section.dataset.panel, button = html('button', {class: 'fill', title: 'Fill the window, or go back (f)'});
    const toggle = () => go({fill: address.fill === name ? undefined : name});
    section.querySelector('.bar').append(button);
    button.addEventListener('click', toggle);
    section.addEventListener('keydown', event => {
      if (event.key === 'f' && !hasModifier(event)) toggle();
    });
  }
  addEventListener('keydown', event => {
    if (event.key === 'Escape' && address.fill) go({fill: undefined});
  });
}

// A panel that this version lacks cannot fill the window, which would leave it blank.
function showFilled(name) {
  for (const section of sections) {
    const isFilled = section.classList.toggle('filled', section.dataset.panel === name && !section.closest('[hidden]'));
    section.querySelector('.fill').textContent = isFilled ? 'Back' : 'Expand';
  }
  document.body.classList.toggle('covered', sections.some(section => section.classList.contains('filled')));
}
