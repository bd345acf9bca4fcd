// Where several match, the first is right: each browser also claims to be those after it.
const systems = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};
const browsers = {
  Edge: /Edg/,
  Opera: /OPR/,
  Samsung: /Samsung/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

const firstOf = (kinds: Record<string, RegExp>) =>
  Object.entries(kinds).find(([, sign]) => sign.test(navigator.userAgent))?.[0];

/** What tells this device from a player's others, such as "Android · Firefox". */
export function deviceLabel(): string {
  const system = firstOf(systems);
  const isTablet = system === "Mac" && navigator.maxTouchPoints > 1;
  return [isTablet ? "iPad" : system, firstOf(browsers)].filter(Boolean).join(" · ");
}
