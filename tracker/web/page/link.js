// The line to the tracker: a stream that mends itself, and requests that bear this phone's token.

const SILENCE_MS = 12000; // The server says something every five seconds.
const RETRY_MS = 1500;

export function remembered(name, value) {
  try {
    if (value) localStorage.setItem(location.pathname + name, value);
    return localStorage.getItem(location.pathname + name);
  } catch {
    return value; // Storage is switched off, so it lasts as long as the page.
  }
}

const hex = (byte) => byte.toString(16).padStart(2, "0");
const token = remembered("token") ?? remembered("token", [...crypto.getRandomValues(new Uint8Array(16))].map(hex).join(""));

// With no referrer at all, some browsers also blank the Origin that the server checks.
const call = (path, options) => fetch(path, { headers: { Authorization: `Bearer ${token}` }, referrerPolicy: "origin", ...options });

/** Resolves to the answer, which has a `problem` if there was one. */
export async function post(path, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SILENCE_MS);
  try {
    const response = await call(path, { method: "POST", body: JSON.stringify(body), signal: patience.signal });
    return response.status === 429 ? { problem: "Too fast. Try again in a moment." } : await response.json();
  } catch {
    return { problem: "No answer from the GM's machine. Check the log before you try again." };
  }
}

/** Calls `update` with each change, and `trouble` with why there is no line, or with "". */
export async function follow(update, trouble) {
  let attempt, wake;
  const afresh = () => {
    if (document.hidden) return;
    attempt.abort();
    setTimeout(() => wake?.());
  };
  document.addEventListener("visibilitychange", afresh);
  addEventListener("online", afresh);
  for (;;) {
    attempt = new AbortController();
    const status = await listen(attempt, update, trouble).catch(() => 0);
    trouble(status === 404 ? "This link has been changed. Scan the GM's code again." : "Reconnecting…");
    await new Promise((resolve) => setTimeout((wake = resolve), RETRY_MS));
  }
}

async function listen(attempt, update, trouble) {
  let watchdog;
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => attempt.abort(), SILENCE_MS);
  };
  heard();
  const response = await call("stream", { signal: attempt.signal });
  if (!response.ok) return response.status;
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; heard()) {
    const messages = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = messages.pop();
    const changes = messages.filter((text) => text.startsWith("data: ")).map((text) => JSON.parse(text.slice(6)));
    if (changes.length) {
      trouble("");
      update(Object.assign({}, ...changes));
    }
  }
  return 0;
}
