// The page's state, and what each tap does.

import { show } from "./dom.js";
import { blankDraft, filling, isLegible, sheet } from "./form.js";
import { follow, post, remembered } from "./link.js";
import * as views from "./views.js";

const PREVIEW_MS = 120;
const TOAST_MS = 4000;
const FATES = { done: "Done", refused: "The GM refused", lapsed: "Too late for", withdrawn: "Withdrawn" };
const ILLEGIBLE = "Type each roll as a whole number, the first one first.";
// Each region of the page, and the parts of the table that it is drawn from.
const REGIONS = {
  head: ["head", "me"], notices: ["head"], party: ["party"], foes: ["foes"], log: ["log"],
  calls: ["me", "tray"], hero: ["me", "party", "seated"], glossary: ["glossary"],
};

const byId = (id) => document.getElementById(id);
const table = {};
let draft = null;
let sent = 0;
let queue = Promise.resolve();
let previewing, toasting;

const moveOf = (id) => table.me?.moves?.find((move) => move.id === id);

function update(changes) {
  const before = { ...table };
  Object.assign(table, changes);
  const restarted = table.run !== before.run;
  const reseated = restarted || table.me?.id !== before.me?.id;
  sent = Math.max(reseated ? 0 : sent, table.tray.sent);
  for (const [region, parts] of Object.entries(REGIONS)) {
    if (parts.some((part) => part in changes)) show(byId(region), views[region](table));
  }
  document.body.classList.toggle("mine", table.party.some((one) => one.active && one.id === table.me?.id));
  document.body.classList.toggle("watching", !table.me && Boolean(remembered("watching")));
  if (!before.run || Boolean(table.me) !== Boolean(before.me)) actions.tab(table.me || !remembered("watching") ? "hero" : "table");
  show(byId("spoken"), views.headline(table), views.callsInWords(table));

  const { last } = table.tray;
  if (!reseated && last && last.number !== before.tray.last?.number) toast(`${FATES[last.fate]}: ${last.title}`);
  if (draft && (restarted || !moveOf(draft.move))) actions.close();
  if (draft) {
    const there = new Set([...table.party, ...table.foes].map((one) => one.id));
    for (const who of draft.targets.keys()) if (!there.has(who)) draft.targets.delete(who);
    redraft();
  }
}

function toast(text) {
  show(byId("toast"), text);
  clearTimeout(toasting);
  toasting = setTimeout(() => show(byId("toast")), TOAST_MS);
}

function drawSheet() {
  if (draft) show(byId("sheet"), sheet(table, moveOf(draft.move), draft));
}

const wish = (form) => ({ ...form, run: table.run, moment: table.head.moment });

function redraft() {
  drawSheet();
  clearTimeout(previewing);
  const asked = (previewing = setTimeout(async () => {
    const preview = isLegible(draft) ? await post("preview", wish(filling(draft))) : { problem: ILLEGIBLE };
    if (draft && previewing === asked) {
      draft.preview = preview;
      drawSheet();
    }
  }, PREVIEW_MS));
}

/** One at a time, since each request bears the next number. */
function ask(form) {
  const asked = wish(form);
  queue = queue.then(async () => {
    const number = sent + 1;
    const { problem } = await post("ask", { ...asked, number });
    if (!problem) sent = Math.max(sent, number);
    return problem;
  });
  return queue;
}

const complain = (problem) => problem && toast(problem);

const actions = {
  tab(name) {
    document.body.dataset.tab = name;
    show(byId("tabs"), views.tabs(table, name));
    scrollTo(0, 0);
  },
  watch() {
    remembered("watching", "yes");
    document.body.classList.add("watching");
    actions.tab("table");
  },
  sit: async (hero) => complain((await post("sit", { run: table.run, hero })).problem),
  withdraw: async (number) => complain((await post("withdraw", { run: table.run, number })).problem),
  async give(move) {
    actions.close();
    complain(await ask({ move }));
  },
  open(id) {
    draft = blankDraft(moveOf(id));
    show(byId("sheet"));
    redraft();
    byId("sheet").showModal();
  },
  close() {
    draft = null;
    clearTimeout(previewing);
    byId("sheet").close();
  },
  aim(who) {
    if (!draft.targets.delete(who)) draft.targets.set(who, {});
    redraft();
  },
  dial({ who, name, to }) {
    (who ? draft.targets.get(who) : draft.dials)[name] = to;
    redraft();
  },
};

document.addEventListener("click", ({ target }) => {
  const tapped = target.closest("[data-do]");
  if (tapped) actions[tapped.dataset.do](JSON.parse(tapped.dataset.with));
  else if (target === byId("sheet")) actions.close();
});

byId("sheet").addEventListener("cancel", actions.close);

byId("sheet").addEventListener("input", ({ target }) => {
  if (target.dataset.nth) draft.typed[target.dataset.nth] = target.value.trim();
  else draft.choice = target.value;
  redraft();
});

byId("sheet").addEventListener("submit", async (event) => {
  event.preventDefault();
  const mine = draft;
  if (!mine || mine.sending || !isLegible(mine)) return;
  mine.sending = true;
  drawSheet();
  const problem = await ask(filling(mine));
  mine.sending = false;
  if (draft !== mine) return complain(problem);
  if (!problem) return actions.close();
  mine.preview = { problem };
  drawSheet();
});

follow(update, (trouble) => {
  show(byId("offline"), trouble);
  document.body.classList.toggle("offline", Boolean(trouble));
});
