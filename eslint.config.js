import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { layers } from './scripts/lint/layers.js'

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'test/fixtures']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'max-lines': ['error', 350],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['bin/*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type checker knows about names and optional props. Users' text never becomes markup.
    rules: {
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
      'vue/no-v-html': 'error',
      'vue/no-undef-components': 'error',
    },
  },
  {
    files: ['src-*/**/*.{ts,vue}'],
    plugins: { guesswork: { rules: { layers } } },
    rules: {
      'guesswork/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src-shared/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'navigator'] },
  },
  {
    files: ['src-main/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  {
    files: ['src-renderer/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require'] },
  },
  {
    // No type checker reads the tests, and only the linter reads the benchmarks before they are run.
    files: ['test/**/*.ts'],
    languageOptions: { globals: { ...globals.node, NodeJS: 'readonly' } },
    rules: { 'no-undef': 'error' },
  },
  { files: ['test/{bench,e2e,package}/**/*.ts'], languageOptions: { globals: globals.browser } },
  {
    files: ['test/e2e/*.spec.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name=/^(getBy|locator)/]:matches([object.name="page"], [object.property.name="page"])',
          message:
            'Look in app.screen, app.sideBar, app.messages or app.dialog. What else is shown depends on timing.',
        },
      ],
    },
  },
)
