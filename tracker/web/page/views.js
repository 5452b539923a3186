// What the server sends, as elements. No rule of any game is here.

import { button, h, plain, toned } from "./dom.js";

const lines = (rows) => rows.map((row) => h("p.line", null, toned(row)));
const group = (me, name) => me?.moves?.filter((move) => move.group === name) ?? [];
const titled = (title, ...content) => [h("h2", null, title), content];

export function headline({ head, party, foes, me }) {
  const acting = [...party, ...foes].find((one) => one.active);
  if (!acting) return head.round ? "Who goes next?" : "Out of combat";
  return acting.id === me?.id ? "Your turn" : `${acting.name}'s turn`;
}

export function head(table) {
  const { round, gauge, next, turn } = table.head;
  const [measure, value] = gauge;
  const eyebrow = round && measure !== "Round" ? [`Round ${round}`, next.length && " · "] : [];
  return [
    h("div.turn", null,
      h(`h1.${turn[0][1]}`, null, headline(table)),
      h("p.small", null, eyebrow.filter(Boolean), toned(next))),
    h("p.gauge", null, h("span.small", null, measure), " ", h("b", null, value)),
  ];
}

export const notices = ({ head }) => lines([head.pools, ...head.notices].filter((line) => line.length));

function health({ name, health }) {
  if (!health) return [];
  const [left, most] = health;
  const tone = left > most / 2 ? "good" : left > most / 4 ? "warn" : "bad";
  return [
    h("span.figure", null, h("b", null, left), h("span.dim", null, ` / ${most}`)),
    h(`progress.${tone}`, { max: most, value: Math.max(0, left), "aria-label": `${name}'s health` }),
  ];
}

function creature(one, tone) {
  const marks = ["active", "acted", "down"].filter((mark) => one[mark]).map((mark) => `.${mark}`).join("");
  return h(`li${marks}`, { "aria-current": one.active && "true" },
    h(`span.name.${tone}`, null, one.name, one.acted && !one.active && h("span.unseen", null, ", has acted")),
    one.shape ? h(`span.shape.${one.shape}`, null, one.shape) : health(one),
    one.notes.length > 0 && h("span.notes", null, toned(one.notes)));
}

const side = (title, ones, tone) => ones.length > 0 && titled(title, h("ul.card.roster", null, ones.map((one) => creature(one, tone))));
export const party = (table) => side("Party", table.party, "hero");
export const foes = (table) => side("Foes", table.foes, "foe");

/** The newest first, each with what followed from it. */
export function log(table) {
  const entries = [];
  for (const line of table.log) {
    if (line[0][0].startsWith("  ") && entries.length) entries[0].push([[line[0][0].trimStart(), line[0][1]], ...line.slice(1)]);
    else entries.unshift([line]);
  }
  return titled("Log", h("ul.card.log", null, entries.map((entry) => h("li", null, lines(entry)))));
}

export function tabs({ me }, chosen) {
  const names = { hero: me ? "My hero" : "Join", table: "Table", story: "Log" };
  return Object.entries(names).map(([tab, name]) => button("", "tab", tab, { "aria-current": tab === chosen && "page" }, name));
}

/** What waits for this player, or for the GM. It shows on every tab. */
export function calls({ me, tray }) {
  const asked = [...group(me, "owed"), ...group(me, "offer")].map((move) =>
    h(`div.card.call.${move.group}`, null,
      h("div", null, lines(move.group === "owed" ? move.text : [move.heading, ...move.text.slice(0, 1)])),
      button(".primary", "open", move.id, null, move.group === "owed" ? move.title : ["Use", h("span.unseen", null, ` ${move.title}`)])));
  const waiting = tray.waiting.map(({ number, title }) =>
    h("div.card.call", null,
      h("p", null, h("span.small", null, "Waiting for the GM"), h("br"), title),
      button("", "withdraw", number, { "aria-label": `Withdraw ${title}` }, "Withdraw")));
  return [asked, waiting];
}

export const callsInWords = ({ me }) => [
  group(me, "owed").map((move) => `. ${plain(move.text[0])}`),
  group(me, "offer").map((move) => `. On offer: ${plain(move.heading)}`),
];

function seats({ party, seated }) {
  const seat = (one) => {
    const taken = seated.includes(one.id);
    return h("li", null, button(".row", "sit", one.id, { disabled: taken },
      h("span.name.hero", null, one.name), taken && h("span.small", null, "seat taken")));
  };
  return titled("Tap your hero",
    party.length ? h("ul.card.menu", null, party.filter((one) => !one.object).map(seat)) : h("p.card", null, "The GM has added no hero yet."),
    button(".wide", "watch", null, null, "Just watch"));
}

const pool = ({ title, value, less, more }) =>
  h("div.dial", { role: "group", "aria-label": title },
    h("span.title", null, title),
    button(".step", "give", less, { disabled: !less, "aria-label": `One less ${title}` }, "−"),
    h("output", null, value),
    button(".step", "give", more, { "aria-label": `One more ${title}` }, "+"));

const condition = ({ name, lasts, text }) => {
  const label = [h("span.warn", null, name), " ", h("span.small", null, lasts)];
  return text ? h("details", null, h("summary", null, label), h("p", null, text)) : h("p.status", null, label);
};

const feature = ({ title, text }) => h("li", null, h("details", null, h("summary", null, title), lines(text)));

export const glossary = (table) =>
  h("details.glossary", null, h("summary", null, "Conditions and terms"), h("ul.card.features", null, table.glossary.map(feature)));

const entry = (move) =>
  h("li", null, button(".row", "open", move.id, null,
    h("span", null,
      move.heading.length ? toned(move.heading) : h("span.strong", null, move.title),
      !move.heading.length && move.text.map((line) => h("span.small.under", null, plain(line))))));

export function hero(table) {
  const { me } = table;
  if (!me) return seats(table);
  if (me.away) return h("p.card", null, "Your hero is not at the table just now. The GM can bring them back, or free your seat.");
  const menu = (title, moves) => moves.length > 0 && titled(title, h("ul.card.menu", null, moves.map(entry)));
  const row = table.party.find((one) => one.id === me.id);
  return [
    h("div.card.sheet", null,
      h("div.vitals", null, h("h2.name", null, toned(me.title)), health(row)),
      h("div.small", null, lines(me.rows)),
      h("div", null, me.conditions.map(condition)),
      h("div", null, me.pools.map(pool))),
    h("div", null, group(me, "turn").map((move) => button(row.active ? ".primary.wide" : ".wide", "give", move.id, null, move.title))),
    h("div", null, menu("Abilities", group(me, "ability"))),
    h("div", null, menu("Other things to do", group(me, "deed"))),
    h("div", null, me.features.length > 0 && titled("Features", h("ul.card.features", null, me.features.map(feature)))),
  ];
}
