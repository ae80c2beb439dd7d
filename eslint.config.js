import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  globalIgnores([".venv/", "web/vendor/"]),
  {
    files: ["web/**/*.js", "tests/**/*.js", "tools/**/*.js"],
    extends: [js.configs.recommended],
    languageOptions: { globals: { ...globals.browser, webkitSpeechRecognition: "readonly" } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names, clues and answers come from people, and must stay text.
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]",
            "CallExpression[callee.property.name='insertAdjacentHTML']",
            "Identifier[name='dangerouslySetInnerHTML']",
            "TemplateElement[value.raw=/dangerouslySetInnerHTML/]",
          ].join(", "),
          message: "Render through the view library, which escapes text.",
        },
      ],
    },
  },
  { files: ["tests/web/**/*.js"], languageOptions: { globals: globals.node } },
]);
