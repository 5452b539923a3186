// The sheet that slides up: a move's text, the form that the server describes, and its preview.

import { button, h, toned } from "./dom.js";

export const blankDraft = (move) => ({ move: move.id, targets: new Map(), typed: [], dials: {}, choice: "", preview: {} });

/** What the server is sent. A die that cannot be read is left for it to refuse, never dropped. */
export function filling({ move, targets, typed, dials, choice }) {
  const numbers = Array.from(typed, (text = "") => (/^\d+$/.test(text) ? Number(text) : text));
  while (numbers.at(-1) === "") numbers.pop();
  return { move, targets: [...targets], numbers, dials, choice };
}

export const isLegible = (draft) => filling(draft).numbers.every(Number.isInteger);

function dial({ name, title, most }, values, who) {
  const value = values[name] ?? 0;
  const turn = (to) => ({ who, name, to });
  if (most === 1) return button(".chip", "dial", turn(1 - value), { "aria-pressed": String(Boolean(value)) }, title);
  return h("div.dial", { role: "group", "aria-label": title },
    h("span.title", null, title),
    button(".step", "dial", turn(value - 1), { disabled: !value, "aria-label": `Fewer: ${title}` }, "−"),
    h("output", null, value),
    button(".step", "dial", turn(value + 1), { disabled: value === most, "aria-label": `More: ${title}` }, "+"));
}

function targets(table, draft) {
  const chip = (tone) => (one) =>
    button(`.chip.${tone}`, "aim", one.id, { "aria-pressed": String(draft.targets.has(one.id)) },
      one.name, one.minions > 1 && ` ×${one.minions}`);
  const standing = (one) => !one.down || draft.targets.has(one.id);
  return h("fieldset", null, h("legend", null, "Targets"),
    h("div.chips", null, table.foes.filter(standing).map(chip("foe")), table.party.filter(standing).map(chip("hero"))));
}

function ownDials(table, move, draft, one) {
  const shared = move.dials.map(({ name }) => name);
  const dials = move.targetDials.filter(({ name }) => draft.targets.size > 1 || !shared.includes(name) || draft.targets.get(one.id)[name]);
  if (one.minions > 1) dials.unshift({ name: "minions", title: "Minions caught in an area", most: one.minions });
  return dials.length > 0 && h("details", { open: draft.targets.size === 1 }, h("summary", null, `On ${one.name}`),
    h("div.chips", null, dials.map((each) => dial(each, draft.targets.get(one.id), one.id))));
}

const blank = ({ title, needed }, nth) =>
  h("label.blank", null, h("span", null, needed ? title : ["Your dice ", h("span.small.under", null, title)]),
    h("input", { inputmode: "numeric", maxlength: 4, autocomplete: "off", "data-nth": nth, placeholder: !needed && "or ours" }));

const choices = (names) =>
  h("label.blank", null, "Type", h("select", null, ["", ...names].map((name) => h("option", { value: name || null }, name))));

function commitment(move, draft) {
  const rolls = move.blanks.some(({ needed }, nth) => !needed && !draft.typed[nth]);
  if (draft.preview.alone === false) return rolls ? "Ask the GM to roll it" : "Send to the GM";
  return rolls ? "Roll for me" : "Do it";
}

export function sheet(table, move, draft) {
  const { lines = [], problem } = draft.preview;
  const aimed = [...table.foes, ...table.party].filter((one) => draft.targets.has(one.id));
  const extra = move.dials.filter(({ most }) => most > 1);
  return h(move.aims ? "form.tall" : "form", null,
    h("header", null,
      h("h2", { id: "sheet-title", tabindex: "-1", autofocus: true }, move.heading.length ? toned(move.heading) : move.title),
      button(".step", "close", null, { "aria-label": "Close" }, "✕")),
    h("div.scroll", null,
      h("div.text", null, move.text.map((line) => h("p.line", null, toned(line)))),
      h("div", null, move.aims && targets(table, draft)),
      h("div", null, move.blanks.map(blank), move.choices.length > 0 && choices(move.choices)),
      h("div.chips", null, move.dials.filter(({ most }) => most === 1).map((each) => dial(each, draft.dials))),
      h("div", null, extra.map((each) => dial(each, draft.dials))),
      h("div", null, aimed.map((one) => ownDials(table, move, draft, one)))),
    h("footer", null,
      h("div.preview", { role: "status" }, problem ? h("p.problem", null, problem) : lines.map((line) => h("p.line", null, toned(line)))),
      h("div.buttons", null,
        move.otherwise && button("", "give", move.otherwise, null, "Decline"),
        h("button.primary", { type: "submit", disabled: draft.sending }, commitment(move, draft)))));
}
