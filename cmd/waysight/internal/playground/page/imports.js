// The form of import options, for the file at hand.

import { byId, make } from "./dom.js";

/** @import { Source } from "./importer.js" */
/** @typedef {Record<string, string[]>} Options The values of each flag. */
/** @typedef {{flag: string, label: string, kind: "switch" | "text" | "one" | "list", hint: string, choices: {value: string, remark: string}[]}} Field */

const form = byId("import", HTMLFormElement);
const chooser = byId("import-map", HTMLSelectElement);

/** @param {(map: string, options: Options) => void} apply */
export function followImportForm(apply) {
  chooser.addEventListener("change", () => apply(chooser.value, {}));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {Options} */
    const options = {};
    for (const input of form.querySelectorAll(".fields [name]")) {
      if (input instanceof HTMLInputElement || input instanceof HTMLSelectElement) (options[input.name] ??= []).push(...valuesOf(input));
    }
    apply(chooser.value, options);
  });
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function valuesOf(input) {
  if (input.type === "checkbox") return input.matches(":checked") ? [input.value] : [];
  if (input.matches(".words")) return (input.value.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"/g, "$1"));
  return input.value.trim() ? [input.matches("select") ? input.value : input.value.trim()] : [];
}

/** @param {Source | undefined} source */
export function showImportForm(source) {
  form.hidden = !source;
  if (!source) return;
  const { map, maps, notes, fields } = source.reply;
  chooser.replaceChildren(...maps.map((name) => new Option(name, name, false, name === map)));
  byId("import-notes", HTMLElement).textContent = notes.join("\n");
  byId("import-fields", HTMLElement).replaceChildren(...fields.flatMap((field) => inputsFor(field, source.options[field.flag] ?? [])));
}

/**
 * @param {Field} field
 * @param {string[]} values
 * @returns {HTMLElement[]}
 */
function inputsFor({ flag: name, label, kind, hint, choices }, values) {
  const box = (/** @type {string} */ value, /** @type {(string | Node)[]} */ ...text) =>
    make("label", { className: "box" }, make("input", { type: "checkbox", name, value, checked: values.includes(value) }), ...text);
  if (kind === "switch") return [box("true", label)];
  if (kind === "one") {
    const options = choices.map(({ value }) => new Option(value, value, false, values.includes(value)));
    return [make("label", {}, label, make("select", { name }, new Option(hint, ""), ...options))];
  }
  const others = values.filter((value) => !choices.some((choice) => choice.value === value));
  const text = others.map((value) => (kind === "list" && /\s/.test(value) ? `"${value}"` : value)).join(" ");
  const input = make("input", { name, value: text, placeholder: hint, spellcheck: false, className: kind === "list" ? "words" : "", ariaLabel: label });
  if (choices.length === 0) return hint ? [make("label", {}, label, input)] : [];
  const boxes = make("div", { className: "boxes" }, ...choices.map(({ value, remark }) => box(value, value, make("small", {}, remark))));
  return [make("fieldset", { className: "wide" }, make("legend", {}, label), boxes, ...(hint ? [input] : []))];
}
