// Runs from within the page, before anything else has loaded.

// Every address is relative to the app's folder, which some hosts also serve without its slash.
if (!/(\/|\.html?)$/.test(location.pathname)) location.replace(`${location.pathname}/${location.search}${location.hash}`);

function showWhere() {
  document.documentElement.toggleAttribute('data-elsewhere', Boolean(location.search || location.hash));
}

// A tap on the start page is kept in the address, where the app finds it, and does not start the download again.
addEventListener('click', (click) => {
  const link = click.target instanceof Element && click.target.closest('#loading a');
  if (link && !(click.ctrlKey || click.metaKey || click.shiftKey)) {
    click.preventDefault();
    history.pushState(null, '', link.getAttribute('href'));
    showWhere();
  }
});
addEventListener('popstate', showWhere);
showWhere();
