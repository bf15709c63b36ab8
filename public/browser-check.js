// Says why the app cannot start, if it cannot. It is in ES5, so that a browser which is too old can still read it.

/** @param {string} cause the id of the words that explain it */
window.cannotStart = function (cause) {
  ['loading', 'cannot-start', cause].forEach(function (id) {
    var element = document.getElementById(id);
    if (element) element.hidden = id === 'loading';
  });
};

(function () {
  // Of all that the app needs, these came last to Safari, Chrome and Firefox, in that order.
  var isRecent = 'OffscreenCanvas' in window && CSS.supports('color', 'color-mix(in srgb, red, red)') && CSS.supports('selector(:has(a))');
  var hasWebAssembly = typeof WebAssembly === 'object';
  window.canStart = isRecent && hasWebAssembly;
  if (!window.canStart) window.cannotStart(isRecent ? 'no-webassembly' : 'old-browser');

  // A script that fails to arrive cannot say so itself.
  var loader = document.querySelector('script[src="start.js"]');
  if (loader && window.canStart) {
    loader.addEventListener('error', function () {
      window.cannotStart('not-downloaded');
    });
  }
  var again = document.querySelector('#not-downloaded button');
  if (again) {
    again.addEventListener('click', function () {
      location.reload();
    });
  }
})();
