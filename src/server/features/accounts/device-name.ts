// In the order to test them: an iPhone also says "Mac OS X", and Edge also says "Chrome".
const systems = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'CrOS', 'Linux'];
const browsers = {
  Edg: 'Edge',
  Samsung: 'Samsung',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  CriOS: 'Chrome',
  Chrome: 'Chrome',
  Safari: 'Safari',
};

/** A label that lets a person tell her devices apart, such as "Android · Chrome". */
export function deviceNameOf(userAgent = ''): string {
  const system = systems.find((name) => userAgent.includes(name));
  const browser = Object.entries(browsers).find(([mark]) => userAgent.includes(mark))?.[1];
  return [system, browser].filter(Boolean).join(' · ');
}
