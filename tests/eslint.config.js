import js from '@eslint/js';
import globals from 'globals';

// Run from the repository's root, to which these paths are relative.
export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ['public/browser-check.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  { files: ['public/sw*.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
