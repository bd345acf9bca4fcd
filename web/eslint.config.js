// Holds the bundle, Preact and all, to the browsers in package.json. Biome does the rest of the linting.
import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const oldest = require("./package.json").browserslist.map((entry) => entry.replace("ios_saf", "safari_ios").split(" "));

const isSupported = ({ support }) =>
  oldest.every(([browser, version]) =>
    [support[browser] ?? []]
      .flat()
      .some(({ version_added: since }) => since && Number(since.replace("≤", "")) <= Number(version)),
  );

/** The app's and Workbox's own methods that share a name with a new one, and those that are called only where they exist. */
const allowed = [
  "drop",
  "lost",
  "use",
  "moveBefore",
  "captureStackTrace",
  "run",
  "sync",
  "fetch",
  "destroy",
  "handle",
  "install",
  "format", // of Intl.ListFormat, which is old enough
];

// The plugin misses static members, such as AbortSignal.timeout, and methods, so those come from MDN's data.
const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([object, entries]) =>
  Object.entries(entries)
    .filter(([name, entry]) => entry.__compat && /^[a-zA-Z]+(_static)?$/.test(name))
    .map(([name, entry]) => ({ object, property: name.replace("_static", ""), old: isSupported(entry.__compat) })),
);
const tooNew = members.filter(({ old, property }) => !old && !allowed.includes(property));
const oldNames = new Set(members.filter(({ old }) => old).map(({ property }) => property));

const newMethods = new Set(tooNew.map(({ property }) => property).filter((name) => !oldNames.has(name)));

const message = "It is too new for the browsers in package.json.";

export default [
  {
    plugins: { compat },
    settings: {
      browsers: require("./package.json").browserslist,
      lintAllEsApis: true,
      // These are used only where they exist.
      polyfills: [
        "navigator.userActivation",
        "navigator.wakeLock",
        "document.fullscreenEnabled",
        "document.fullscreenElement",
        "document.exitFullscreen",
      ],
    },
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...tooNew.map(({ object, property }) => ({ object, property, message }))],
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression > MemberExpression.callee > .property[name=/^(${[...newMethods].join("|")})$/]`,
          message,
        },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/], StaticBlock", message },
      ],
    },
  },
  { files: ["**/*.check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
