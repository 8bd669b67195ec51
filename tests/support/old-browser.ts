import { browsersWithout, compatData } from '../../scripts/lib/floor-rule.js';

/** `Owner.member` or `Owner`, for all that MDN says one of the oldest supported browsers lacks. */
function newerApis() {
  const owners = [compatData.api, compatData.javascript.builtins].flatMap(Object.entries);
  return owners.flatMap(([owner, feature]) => [
    ...(browsersWithout(feature).length ? [owner] : []),
    ...Object.keys(feature)
      .filter((member) => member !== owner && browsersWithout(feature[member]).length)
      .map((member) => `${owner}.${member}`),
  ]);
}

/** Runs in the page. */
function remove(names) {
  const owners = Object.fromEntries(
    names.map((name) => name.split('.')[0]).map((one) => [one, window[one]]),
  );
  for (const name of names) {
    const [owner, member] = name.split('.');
    if (!member) Reflect.deleteProperty(window, owner);
    else if (owner === 'Window') Reflect.deleteProperty(window, member);
    else {
      // MDN marks a static member only in web APIs, where `Response.json` is two things.
      const holders = [owners[owner], !member.endsWith('_static') && owners[owner]?.prototype];
      for (const holder of holders.filter(Boolean))
        Reflect.deleteProperty(holder, member.replace('_static', ''));
    }
  }
  const { supports } = CSS;
  CSS.supports = (...query) => !/field-sizing|:has|popover/.test(query) && supports(...query);
  // An old browser knows neither of these. The attribute's own styles stay, and need the polyfill's class.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    'textarea { field-sizing: fixed !important } :where([popover].\\:popover-open) { display: block }',
  );
  document.adoptedStyleSheets = [sheet];
}

/** Takes from Chromium every script API that is above the floor, and `navigator.storage`. */
export function makeOld(context) {
  return context.addInitScript(remove, [...newerApis(), 'Navigator.storage']);
}
