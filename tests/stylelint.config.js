// The usual rules, and then the design system's: outside style/tokens.css, type, space, radius and colour are tokens.

const TOKENS_ONLY = {
  'color-no-hex': true,
  'color-named': 'never',
  'function-disallowed-list': ['/^(rgba?|hsla?|hwb|(ok)?(lab|lch)|color)$/'],
  'declaration-property-value-allowed-list': {
    'font-size': ['/^var\\(--text-[a-z-]+\\)$/', 'inherit'],
    font: ['/var\\(--text-[a-z-]+\\)/', 'inherit'],
  },
  'declaration-property-unit-allowed-list': {
    '/^(margin|padding|(row-|column-)?gap)/': ['%'],
    '/radius$/': [],
    font: [],
    '/^--(text|space|radius)/': [],
  },
};

export default {
  extends: 'stylelint-config-standard',
  rules: {
    // Layers set the order of precedence, and a component's rules are grouped by its parts.
    'no-descending-specificity': null,
    // Safari has these only with its prefix.
    'property-no-vendor-prefix': [true, { ignoreProperties: ['/user-select|text-size-adjust/'] }],
  },
  overrides: [{ files: ['../style/base.css', '../style/*/*.css'], rules: TOKENS_ONLY }],
};
