import css from '@eslint/css';
import { parser } from 'typescript-eslint';
import { project } from '../../../scripts/lint/index.js';

export default [
  { plugins: { css, project } },
  { files: ['*.css'], language: 'css/css', rules: { 'project/compatible-css': 'error' } },
  {
    files: ['*.ts'],
    languageOptions: { parser, parserOptions: { project: true } },
    rules: { 'project/compatible-script': 'error', 'project/no-import-circle': 'error' },
  },
];
