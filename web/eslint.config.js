import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// Users' text must never become markup, so nothing may parse a string as HTML.
const markup = "/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML|srcdoc)$/";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": [
        "error",
        `Identifier[name=${markup}]`,
        `JSXIdentifier[name=${markup}]`,
      ],
    },
  },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["**/engine/host.js"],
    languageOptions: { globals: { addToLibrary: false, HEAPU8: false, Module: false } },
  },
);
