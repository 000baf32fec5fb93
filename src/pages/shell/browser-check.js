// Says why the app has not started. It runs in any browser, so it is ES5.
(function () {
  function show(id) {
    var notice = document.getElementById(id);
    // The app removes #not-loaded once it has started.
    if (!notice) return;
    notice.style.cssText =
      'display: block; max-width: 32em; margin: 0 auto; padding: 2em; font: 16px/1.8 sans-serif';
    notice.removeAttribute('hidden');
  }

  function showIfScriptFailed(event) {
    if (event.target === window || event.target.tagName === 'SCRIPT') show('not-loaded');
  }

  document.getElementById('not-loaded').style.display = 'none';

  // Chrome 98 was the first with structuredClone, and Firefox 98 and Safari 15.4 with <dialog>.
  if (!window.structuredClone || !window.HTMLDialogElement) {
    document.getElementById('app').style.display = 'none';
    show('old-browser');
  } else {
    window.addEventListener('error', showIfScriptFailed, true);
  }
})();
