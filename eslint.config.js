import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['pkg', '**/target', 'site']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      // tsc checks every file, and knows each name's environment.
      'no-undef': 'off',
      eqeqeq: ['error', 'smart'],
      'prefer-const': 'error',
    },
  },
);
