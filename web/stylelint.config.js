// Holds the style sheets to the browsers in package.json.

/** A browser that lacks one of these loses only polish. The names are those of MDN's compatibility data. */
const optional = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.align-content.flex_context.safe_unsafe",
  "properties.align-content.flex_context.start_end", // used only in grids, which have it
  "properties.content-visibility",
  "properties.field-sizing",
  "properties.forced-color-adjust",
  "properties.outline", // square before Safari 16.4, so only for the focus
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

const words = (list) => list.split(" ");

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: optional } }],
    // The plugin misses some functions, units and values, such as light-dark() and cqw. Look up a new one before adding it.
    "function-allowed-list": [
      ...words("var env attr counter url calc min max clamp minmax repeat rgb fit-content"),
      ...words("inset circle polygon cubic-bezier steps blur drop-shadow"),
      /^(linear|radial|conic)-gradient$/,
      /^(translate|scale|rotate)[XY]?$/,
    ],
    "unit-allowed-list": words("px mm pt em rem ch % fr vw vh vmin vmax s ms deg turn"),
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"], "/^grid/": ["/subgrid/"] },
  },
};
