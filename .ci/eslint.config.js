import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/built/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
];
