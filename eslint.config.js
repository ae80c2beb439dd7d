import path from "node:path";

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const WEB = path.join(import.meta.dirname, "web");

/**
 * The folders of web/, lowest first. Each imports only from itself and from those before it. So a game may use lib/,
 * device/ and ui/, which know of no game, and only match/ and pages/ may import games/.
 */
const LAYERS = ["vendor", "lib", "device", "ui", "games", "match", "pages"];

/** In these layers, no subfolder imports another. */
const INDEPENDENT = ["games", "pages"];

/** The only file that may import from a game's folder, and one that no game may import. */
const REGISTRY = path.join(WEB, "games", "registry.js");

/** Text that only a line break parts from the value or inline tag after it, or before it. */
const INLINE = "(a|b|bdi|em|kbd|q|small|span|strong)";
const JOINED = String.raw`/[\w.,:;?]\n *($|<${INLINE}\b)|(^|<\u002F${INLINE}>)\n *[\w(]+[ .,\n][^=]*($|<)/`;

/** A file's layer, and the subfolder of it that the file is in, if any. */
function locate(file) {
  const [layer, folder] = path.relative(WEB, path.dirname(file)).split(path.sep);
  return { layer, folder };
}

/** Holds the layers. It resolves each path, which `no-restricted-imports` does not, and reads JSDoc imports too. */
const layers = {
  create(context) {
    const from = locate(context.filename);
    function check(address, loc) {
      const target = path.resolve(path.dirname(context.filename), address);
      const to = locate(target);
      if (!address.startsWith(".") || !LAYERS.includes(to.layer)) {
        context.report({ loc, message: `Import by a relative path, from one of: ${LAYERS.join(", ")}.` });
      } else if (LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)) {
        context.report({ loc, message: `${from.layer}/ may not import from ${to.layer}/, which is above it.` });
      } else if (target === REGISTRY && from.layer === "games") {
        context.report({ loc, message: "The registry imports the games, so nothing in games/ may import it." });
      } else if (to.layer === "games" && to.folder && from.folder !== to.folder && context.filename !== REGISTRY) {
        context.report({
          loc,
          message: `Only the registry may import from games/${to.folder}/. Ask the Game instead.`,
        });
      } else if (to.layer === from.layer && INDEPENDENT.includes(to.layer)) {
        if (!from.folder || !to.folder || from.folder === to.folder) return;
        context.report({
          loc,
          message: `${from.folder}/ may not import from ${to.folder}/. Move what they share down.`,
        });
      }
    }
    return {
      "[source.type='Literal']": ({ source }) => check(source.value, source.loc),
      Program() {
        for (const { value, loc } of context.sourceCode.getAllComments()) {
          for (const [, address] of value.matchAll(/(?:@import [^"]*|import\()"([^"]+)"/g)) check(address, loc);
        }
      },
    };
  },
};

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
        // Prettier wraps a template as if it were HTML, where a line break is a space. In htm it is not.
        {
          selector: `TaggedTemplateExpression[tag.name='html'] > TemplateLiteral > TemplateElement[value.raw=${JOINED}]`,
          message: 'htm drops a line break between words and a tag or value. If it is a space, write ${" "}.',
        },
      ],
    },
  },
  { files: ["web/**/*.js"], plugins: { hostless: { rules: { layers } } }, rules: { "hostless/layers": "error" } },
  { files: ["tests/web/**/*.js"], languageOptions: { globals: globals.node } },
]);
