// Chooses the theme and the built story's language, long before the app has loaded.
// It follows player/address.ts, language-choice and theme, in ES5 since any browser may run it.
(function () {
  function stored(key) {
    try {
      return localStorage.getItem('breaker-lab:' + key);
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 must name the error.
    } catch (blocked) {
      return null;
    }
  }

  function languageOf(tag) {
    var match = /^(en|zh)(?![a-z])/.exec((tag || '').toLowerCase());
    return match && match[1];
  }

  var root = document.documentElement;
  var hash = location.hash.replace('#wechat_redirect', '');
  var isBare = /^#?\/?(\?|$)/.test(hash) && !/[?&](s|preset|embed|figure)=/.test(hash);
  var isStart = isBare || /^#\/?start(?![\w-])/.test(hash);
  var linked = /[?&]lang=([^&]*)/.exec(hash) || [];
  var tags = [linked[1], stored('language')].concat(navigator.languages, 'en');
  root.setAttribute('data-story', isStart ? tags.map(languageOf).filter(Boolean)[0] : 'none');

  // A new visit starts at the top, so its first frame need not lay out the rest of the story.
  if (isStart && !history.state) {
    root.setAttribute('data-story-top', '');
    requestAnimationFrame(function () {
      requestAnimationFrame(function () {
        root.removeAttribute('data-story-top');
      });
    });
  }

  var theme = stored('theme');
  var followsDark = theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches;
  root.setAttribute('data-theme', theme === 'dark' || followsDark ? 'dark' : 'light');
})();
