/** Each copy of the site on one host has a cache of its own. */
export const cacheOf = (scope: string): string => `oware ${scope}`;
