// Runs from within the page, before anything else has loaded.

// Every address is relative to the app's folder, which some hosts also serve without its slash.
if (!/(\/|\.html?)$/.test(location.pathname)) location.replace(`${location.pathname}/${location.search}${location.hash}`);

// Compiled while the page is parsed. If that fails, as from a host that mislabels wasm, start.js has another way.
window.compiled = window.WebAssembly?.compileStreaming?.(fetch('rowl-call_bg.wasm')).catch(() => undefined);

// An app that is already on the device is ready sooner if nothing is drawn in its place, unless it is slow to come.
if (navigator.serviceWorker?.controller) {
  document.documentElement.dataset.cached = '';
  setTimeout(() => delete document.documentElement.dataset.cached, 1000);
}

// Android's share sheet sends a link, or a message with one in it, in the query. Only its fragment is used.
const shared = new URLSearchParams(location.search);
if (shared.has('shared-text') || shared.has('shared-url')) {
  const code = /#(match|board|results|part)=[\s\S]*/.exec(`${shared.get('shared-url')} ${shared.get('shared-text')}`);
  history.replaceState(null, '', location.pathname + (code ? code[0].replace(/\s/g, '') : '?dialog=paste'));
}

function showWhere() {
  const address = location.search + location.hash;
  document.documentElement.dataset.where = address === '?page=new' ? 'new' : address ? 'elsewhere' : 'start';
}

// A tap on the start page is kept in the address, where the app finds it, and does not start the download again.
addEventListener('click', (click) => {
  const link = click.target instanceof Element && click.target.closest('#loading a');
  if (link && !(click.ctrlKey || click.metaKey || click.shiftKey)) {
    click.preventDefault();
    // The state is the trail that src/ui/state/history.rs keeps: here, only the start page.
    if (location.search) history.replaceState(history.state, '', link.getAttribute('href'));
    else history.pushState('[""]', '', link.getAttribute('href'));
    showWhere();
  }
});
// Start match is kept for start.js to pass on. Enter only moves on, as it does in the app's own form.
addEventListener('submit', (submit) => {
  const form = submit.target;
  if (!(form instanceof HTMLFormElement && form.closest('#loading'))) return;
  submit.preventDefault();
  form.dataset.sent = '';
  form.querySelector('button')?.replaceChildren('Starting…');
});
addEventListener('keydown', (press) => {
  const fields = [...document.querySelectorAll('#loading input')];
  const place = fields.findIndex((field) => field === press.target);
  if (place < 0 || press.key !== 'Enter' || press.isComposing) return;
  press.preventDefault();
  /** @type {HTMLInputElement | undefined} */ (fields[place + 1])?.focus();
});
addEventListener('popstate', showWhere);
showWhere();
