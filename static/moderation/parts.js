// Parts of a page that are fetched without leaving it. Replays and most pages have no htmx.

/** The answer's HTML, or null if there is none to show. A form, if given, is posted. */
export async function fetchPart(address, form) {
  const posted = form && { method: "POST", body: new URLSearchParams(new FormData(form)) };
  try {
    const reply = await fetch(address, { headers: { "X-Requested-With": "fetch" }, ...posted });
    const html = await reply.text();
    return /^\s*<!doctype/i.test(html) || reply.status >= 500 ? null : html;
  } catch {
    return null;
  }
}
