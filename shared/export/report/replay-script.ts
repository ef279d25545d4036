/** The only script in a report. It holds no data: it reads what the page already shows. */
export const REPLAY_SCRIPT = `
for (const bar of document.querySelectorAll('.replay')) {
  const stops = [...bar.querySelectorAll('[data-stop]')];
  const hint = bar.querySelector('[data-hint]');
  const parts = bar.parentElement.querySelectorAll('[data-step]');
  const slider = bar.querySelector('input');
  const [back, play, next, all] = bar.querySelectorAll('button');
  let at = -1;
  let timer;
  const show = (stop) => {
    at = Math.min(stop, stops.length - 1);
    const step = at < 0 ? Infinity : Number(stops[at].dataset.stop);
    stops.forEach((each, place) => (each.hidden = place !== at));
    hint.hidden = at >= 0;
    slider.value = at < 0 ? slider.max : at;
    for (const part of parts) {
      const { from, until } = part.dataset;
      part.setAttribute('display', step < from || step >= until ? 'none' : 'inline');
      part.classList.toggle('ahead', Number(part.dataset.step) > step);
      part.classList.toggle('now', Number(part.dataset.step) === step);
    }
    bar.parentElement.querySelector('.now[display=inline] > rect')?.scrollIntoView({ block: 'nearest' });
  };
  const pause = () => {
    timer = clearInterval(timer);
    play.textContent = play.dataset.play;
  };
  const go = (stop) => (pause(), show(stop));
  back.onclick = () => go(at < 0 ? stops.length - 1 : Math.max(at - 1, 0));
  next.onclick = () => go(at + 1);
  all.onclick = () => go(-1);
  slider.oninput = () => go(Number(slider.value));
  play.onclick = () => {
    if (timer) return pause();
    show(at + 1 < stops.length ? at + 1 : 0);
    play.textContent = play.dataset.pause;
    timer = setInterval(() => (at + 1 < stops.length ? show(at + 1) : pause()), 2200);
  };
  bar.hidden = false;
}
`;

/** Its SHA-256, by which the page's policy lets it and nothing else run. A test keeps the two in step. */
export const REPLAY_SCRIPT_HASH = 'EZn/WOA+Pckg1gUuIbXavxvOC+M3oyuBZR72Q4/31xM=';
