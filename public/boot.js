// Runs before the app, in the syntax of any browser, so that a failed start is never a blank page.
/* eslint-disable @typescript-eslint/no-unused-vars */
(function () {
  var texts = {
    ar: {
      old: 'هذا المتصفح أقدم من أن يشغّل التطبيق. حدّث المتصفح، أو حدّث نظام iPhone أو iPad إلى الإصدار 16.4 أو أحدث.',
      failed: 'تعذّر فتح التطبيق. ما حفظته ما زال على هذا الجهاز.',
      again: 'إعادة المحاولة',
    },
    en: {
      old: 'This browser is too old for the app. Update it, or update your iPhone or iPad to 16.4 or later.',
      failed: 'The app could not open. What you saved is still on this device.',
      again: 'Try again',
    },
  };
  var app = document.getElementById('app');

  function language() {
    try {
      return localStorage.getItem('locale') === 'en' ? 'en' : 'ar';
    } catch (blocked) {
      return 'ar';
    }
  }

  // Each of the three came with one engine's oldest supported version.
  function isSupported() {
    try {
      new RegExp('(?<=a)');
      return 'toSorted' in [] && CSS.supports('color', 'color-mix(in srgb, red, red)');
    } catch (unknown) {
      return false;
    }
  }

  // React empties the element when it draws, so a start that recovers takes this away.
  function say(reason) {
    if (app.firstChild) return;
    var locale = language();
    var box = app.appendChild(document.createElement('main'));
    var again = document.createElement('a');
    box.lang = locale;
    box.dir = locale === 'ar' ? 'rtl' : 'ltr';
    box.style.cssText = 'max-width:30em;margin:4em auto;padding:1em;text-align:center';
    box.appendChild(document.createElement('p')).textContent = texts[locale][reason];
    again.href = location.pathname + location.search;
    again.textContent = texts[locale].again;
    if (reason === 'failed') box.appendChild(again);
  }

  function fail() {
    say('failed');
  }

  // What the app is about to ask for, from the list that scripts/lib/chunks.js puts in the page. The
  // worker's cache costs no download, so with it that includes Today and the fonts.
  function preload() {
    var isCached = navigator.serviceWorker && navigator.serviceWorker.controller;
    var list = document.getElementById('preloads');
    if (!list) return;
    list.content.querySelectorAll('link').forEach(function (link) {
      if (link.lang ? link.lang === language() : isCached) document.head.appendChild(link);
    });
    if (!isCached) return;
    document.fonts.forEach(function (face) {
      face.load().catch(function () {});
    });
  }

  if (isSupported()) preload();
  else {
    app.setAttribute('data-unsupported', '');
    say('old');
  }
  // Captured, since the error of a script that did not load does not bubble.
  addEventListener('error', fail, true);
  addEventListener('unhandledrejection', fail);
})();
