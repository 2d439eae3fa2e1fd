import js from '@eslint/js';
import globals from 'globals';

const MARKUP = 'Names from captures must stay text: build elements with shared/dom.js.';

export default [
	js.configs.recommended,
	{
		languageOptions: { globals: globals.browser },
		rules: {
			eqeqeq: 'error',
			'no-eval': 'error',
			'no-implied-eval': 'error',
			'no-shadow': 'error',
			'no-var': 'error',
			'prefer-const': 'error',
			'no-restricted-properties': [
				'error',
				...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: MARKUP })),
			],
		},
	},
	{ files: ['tests/**', 'scripts/**'], languageOptions: { globals: globals.node } },
];
