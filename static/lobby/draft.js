// Keeps an unsent message through a reload, with the chat that it was begun for. It ends with the tab.

const KEY = `duskhall-draft ${document.body.dataset.user} ${location.pathname}`;

export function saveDraft(text, channel) {
  if (text) sessionStorage.setItem(KEY, JSON.stringify({ text, channel }));
  else sessionStorage.removeItem(KEY);
}

export function savedDraft() {
  return JSON.parse(sessionStorage.getItem(KEY)) ?? { text: "", channel: "" };
}
